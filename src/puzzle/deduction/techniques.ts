import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { GRADES, type Grade } from '../puzzle.js';
import { takeCensus, type Census } from './census.js';
import { corners, fullLine, givenPiece, middlePiece, starvedLine } from './easy.js';
import type { Conclude, Knowledge, Reasoning } from './Knowledge.js';
import { waysToFillALine } from './lineFillings.js';
import { fewPlacesLeft, noShipFits, shipMustGrow, type CensusTechnique } from './placing.js';

/** A named technique, and the grade of a puzzle that needs it. */
export type GradedTechnique = {
  readonly title: Phrase;
  readonly grade: Grade;
  readonly apply: CensusTechnique;
};

/** The techniques that need no supposing, easiest first. */
export const DIRECT_TECHNIQUES: readonly GradedTechnique[] = [
  { title: phrase('Full line'), grade: 'easy', apply: fullLine },
  { title: phrase('Given piece'), grade: 'easy', apply: givenPiece },
  { title: phrase('Clear corners // they hold no ship'), grade: 'easy', apply: corners },
  { title: phrase('Starved line // it has just enough squares left'), grade: 'easy', apply: starvedLine },
  { title: phrase('Middle piece'), grade: 'easy', apply: middlePiece },
  { title: phrase('No ship fits'), grade: 'medium', apply: noShipFits },
  { title: phrase('The ship must grow'), grade: 'medium', apply: shipMustGrow },
  { title: phrase('Few places left'), grade: 'hard', apply: fewPlacesLeft },
  { title: phrase('Ways to fill a line'), grade: 'hard', apply: waysToFillALine },
];

/** The techniques of this grade and below. */
export function upTo(grade: Grade, techniques: readonly GradedTechnique[]): GradedTechnique[] {
  return techniques.filter((technique) => GRADES.indexOf(technique.grade) <= GRADES.indexOf(grade));
}

/** Hears of a step before it is applied. */
export type Observer = (
  technique: GradedTechnique,
  ships: readonly number[],
  water: readonly number[],
  reason: () => Reasoning,
) => void;

/**
 * Applies the easiest technique that settles anything, again and again, until none does, a contradiction shows, or
 * `isEnough` says so. Returns the index of the hardest technique used, or -1.
 */
export function applyTechniques(
  known: Knowledge,
  techniques: readonly GradedTechnique[],
  observe?: Observer,
  isEnough?: () => boolean,
): number {
  let [index, hardest, progressed] = [0, -1, false];
  let census: Census | undefined;
  const currentCensus = (): Census => (census ??= takeCensus(known));
  const conclude: Conclude = (ships, water, reason) => {
    if (known.contradiction) return;
    observe?.(techniques[index]!, ships, water, reason);
    for (const square of ships) known.settle(square, true);
    for (const square of water) known.settle(square, false);
    census = undefined;
    progressed = true;
    hardest = Math.max(hardest, index);
  };
  while (index < techniques.length && !known.contradiction) {
    progressed = false;
    techniques[index]!.apply(known, conclude, currentCensus);
    if (progressed && isEnough?.()) break;
    index = progressed ? 0 : index + 1;
  }
  return hardest;
}
