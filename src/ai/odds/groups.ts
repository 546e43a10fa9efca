import { placementsFor, type IndexedPlacement } from '../../domain/grid/placements.js';
import { hasRoom, WOUND, type NamedShips, type TargetState } from '../../domain/views/targetState.js';

/** For ships of a length, how much each place in `placementsFor` is favoured. */
export type PlaceWeights = (length: number) => Float64Array;

/** The places left for a ship of one length that covers exactly these wounds, or none. */
export type Options = {
  readonly length: number;
  readonly wounds: readonly number[];
  readonly places: IndexedPlacement[];
  readonly weights: number[];
  total: number;
};

/** So many ships, each of which lies in one of the same places. */
export type Group = { readonly options: Options; readonly count: number };

/** One way to explain the wounds: which ships bear which of them. The other ships are whole. */
export type Explanation = {
  readonly groups: readonly Group[];
  /** The logarithm of the number of ways to choose, among like ships, the wounded ones. */
  readonly logChoices: number;
};

const MAX_EXPLANATIONS = 4000;
const MAX_STEPS = 100_000;

/** Sorts the places with room by the ship's length and the wounds that it would cover. */
export function optionsOf(targetState: TargetState, placeWeights?: PlaceWeights): Options[] {
  const all: Options[] = [];
  for (const length of new Set(targetState.lengths)) {
    const weights = placeWeights?.(length);
    const whole: Options = { length, wounds: [], places: [], weights: [], total: 0 };
    // Wounds in one straight ship are told apart by their first and last.
    const wounded = new Map<number, Options>();
    const places = placementsFor(targetState.rules, length);
    for (let i = 0; i < places.length; i++) {
      const place = places[i]!;
      if (!hasRoom(targetState, place)) continue;
      let options = whole;
      if (
        targetState.wounds.length > 0 &&
        place.squares.some((square) => targetState.states[square] === WOUND)
      ) {
        const wounds = place.squares.filter((square) => targetState.states[square] === WOUND);
        const key = wounds[0]! * targetState.states.length + wounds.at(-1)!;
        if (!wounded.has(key)) wounded.set(key, { length, wounds, places: [], weights: [], total: 0 });
        options = wounded.get(key)!;
      }
      const weight = weights ? weights[i]! : 1;
      options.places.push(place);
      options.weights.push(weight);
      options.total += weight;
    }
    all.push(whole, ...wounded.values());
  }
  return all;
}

/** Every way to share the wounds among the ships afloat, or null if there are too many to list, and the work done. */
export function explanationsOf(
  targetState: TargetState,
  all: readonly Options[],
): { explanations: Explanation[] | null; steps: number } {
  const whole = all.filter((options) => options.wounds.length === 0);
  const bearers = targetState.wounds.map((wound) => all.filter((options) => options.wounds.includes(wound)));
  const spare: number[] = [];
  for (const length of targetState.lengths) spare[length] = (spare[length] ?? 0) + 1;
  const taken = new Map<NamedShips | undefined, number>();
  const explained = new Uint8Array(targetState.states.length);
  const wounded: Group[] = [];
  const found: Explanation[] = [];
  let steps = 0;

  /** Says whether it stayed within its budget. */
  function explain(logChoices: number): boolean {
    const next = targetState.wounds.findIndex((wound) => !explained[wound]);
    if (next < 0) {
      const rest = whole
        .map((options) => ({ options, count: spare[options.length]! }))
        .filter(({ count }) => count > 0);
      if (rest.every(({ options }) => options.total > 0))
        found.push({ groups: [...wounded, ...rest], logChoices });
      return found.length < MAX_EXPLANATIONS;
    }
    for (const options of bearers[next]!) {
      const named = targetState.named.get(targetState.wounds[next]!);
      const alreadyTaken = taken.get(named) ?? 0;
      const choices = Math.min(spare[options.length]!, named ? named.count - alreadyTaken : Infinity);
      if (choices === 0 || options.wounds.some((wound) => explained[wound])) continue;
      spare[options.length]!--;
      if (named) taken.set(named, alreadyTaken + 1);
      for (const wound of options.wounds) explained[wound] = 1;
      wounded.push({ options, count: 1 });
      if (++steps > MAX_STEPS || !explain(logChoices + Math.log(choices))) return false;
      wounded.pop();
      for (const wound of options.wounds) explained[wound] = 0;
      spare[options.length]!++;
      if (named) taken.set(named, alreadyTaken);
    }
    return true;
  }
  const isComplete = explain(0);
  // Each step looks through the wounds, and each explanation found is later weighed group by group.
  const groups = found.reduce((sum, explanation) => sum + explanation.groups.length, 0);
  return { explanations: isComplete ? found : null, steps: steps * targetState.wounds.length + groups };
}

/** A count of the layouts of some groups, and for one ship of each, the chance of each of its places. */
export type Count = { readonly logLayouts: number; readonly chances: readonly (readonly number[])[] };

/** Scales the values to sum to 1, and returns what they summed to. */
export function normalise(values: number[]): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i]!;
  if (sum > 0) for (let i = 0; i < values.length; i++) values[i]! /= sum;
  return sum;
}
