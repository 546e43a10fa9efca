import type { TargetState } from '../../domain/views/targetState.js';
import { chancesFrom, isRoomy, type Chances } from './chances.js';
import { CAREFUL, QUICK } from './effort.js';
import { forecast, oddsOfSample, type Forecast } from './forecast.js';
import type { PlaceWeights } from './groups.js';
import { sampleLayouts } from './sampleLayouts.js';

/** The true odds of a position, as nearly as they can be had. */
export type Survey = Chances & {
  /** The odds to choose a square by, once these have been called in the same volley. */
  oddsToChooseBy(pending: readonly number[]): Forecast['byLength'];
};

/** What `survey` takes. */
export type SurveyOptions = {
  /** How the fleet was drawn, if not uniformly. */
  readonly placeWeights?: PlaceWeights;
  /** Whether there are too many positions to give each its full time. */
  readonly isHurried?: boolean;
};

/** With a larger standard error, a sample's worst square may be over 0.05 out. */
const ROUGH_ERROR = 0.018;
/** Ships that keep clear of each other less often than this are hemmed in, however roomy the grid was at first. */
const HEMMED_IN = 0.15;
const HURRIED_CARE = 0.25;
/** Where ships seldom clash, a smaller sample allows for a contact as well. */
const CONTACT_CARE = 0.6;

function bySample(targetState: TargetState, { placeWeights, isHurried }: SurveyOptions): Survey | undefined {
  const care = targetState.contacts.length > 0 && isRoomy(targetState.rules) ? CONTACT_CARE : 1;
  const sample = sampleLayouts(targetState, placeWeights, isHurried ? HURRIED_CARE : care);
  if (!sample) return undefined;
  return {
    odds: chancesFrom(targetState, { byLength: oddsOfSample(targetState, sample), isExact: true }).odds,
    rough: sample.error > ROUGH_ERROR,
    oddsToChooseBy: (pending) => oddsOfSample({ ...targetState, pending }, sample),
  };
}

/**
 * Works out the odds that are shown. A forecast serves on a roomy grid, unless the ships are hemmed in, the wounds too many or a
 * contact open. Elsewhere whole layouts are counted or sampled, and a forecast is the last resort. Pending squares play no part.
 */
export function survey(position: TargetState, options: SurveyOptions = {}): Survey {
  const { placeWeights, isHurried } = options;
  const targetState = { ...position, pending: [] };
  const roomy = isRoomy(targetState.rules);
  const quickly: Survey['oddsToChooseBy'] = (pending) =>
    forecast({ ...targetState, pending }, QUICK, placeWeights).byLength;
  const sampled = (!roomy || targetState.contacts.length > 0) && bySample(targetState, options);
  // A forecast is good enough to follow a contact by, and it is what the Admiral goes by.
  if (sampled) return roomy ? { ...sampled, oddsToChooseBy: quickly } : sampled;

  const effort = isHurried ? QUICK : CAREFUL;
  const counted = forecast(targetState, effort, placeWeights);
  const isDoubtful = !counted.isExact && (counted.clashFree < HEMMED_IN || counted.steps > effort.steps);
  const resampled = roomy && isDoubtful && bySample(targetState, options);
  if (resampled) return resampled;

  return {
    ...chancesFrom(targetState, counted),
    oddsToChooseBy: (pending) => (isHurried && pending.length === 0 ? counted.byLength : quickly(pending)),
  };
}
