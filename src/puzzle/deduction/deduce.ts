import { coordAt, indexOf } from '../../domain/grid/coords.js';
import type { Phrase } from '../../domain/support/phrase.js';
import type { Coord } from '../../domain/types.js';
import { ENGLISH } from '../../languages/Language.js';
import type { Mark } from '../pieces.js';
import { checkPuzzle, type Grade, type Puzzle } from '../puzzle.js';
import { Clues } from './Clues.js';
import { Knowledge } from './Knowledge.js';
import { ALL_TECHNIQUES } from './supposing.js';
import { applyTechniques, DIRECT_TECHNIQUES, type Observer } from './techniques.js';

/** One step of reasoning. */
export type Deduction = {
  /** The technique's name, such as "Full line". */
  readonly technique: string;
  readonly grade: Grade;
  /** The squares that it settles. */
  readonly ships: readonly Coord[];
  readonly water: readonly Coord[];
  /** The squares that it rests on. */
  readonly basis: readonly Coord[];
  /** The reasoning, in English. */
  readonly sentence: string;
  /** The ICU message of that sentence, and what fills its gaps. */
  readonly reason: string;
  readonly values?: Phrase['values'];
};

/** A deduction that is not yet put in any language. `title` names its technique. */
export type Step = Omit<Deduction, 'technique' | 'sentence'> & { readonly title: Phrase };

/** What is known of a puzzle from its givens and these marks. */
export function knowledgeOf(
  puzzle: Puzzle,
  marks: readonly Mark[] = [],
  clues: Clues = new Clues(puzzle),
): Knowledge {
  const known = new Knowledge(clues);
  for (const given of puzzle.givens) known.give(given);
  for (const at of puzzle.shipSquares ?? []) known.settle(indexOf(at, clues), true);
  marks.forEach((mark, square) => mark !== 'unknown' && known.settle(square, mark === 'ship'));
  return known;
}

/** Whether every square is settled, and the result keeps every rule. */
function isSolved(known: Knowledge): boolean {
  if (known.unknownCount() > 0) return false;
  applyTechniques(known, DIRECT_TECHNIQUES);
  return !known.contradiction;
}

/** The hardest kind of deduction that the puzzle needs, or null if deduction does not finish it. */
export function gradePuzzle(puzzle: Puzzle): Grade | null {
  const known = knowledgeOf(checkPuzzle(puzzle));
  const hardest = applyTechniques(known, ALL_TECHNIQUES);
  return isSolved(known) ? (ALL_TECHNIQUES[hardest]?.grade ?? 'easy') : null;
}

function deductions(known: Knowledge, justOne: boolean): Step[] {
  const steps: Step[] = [];
  const coords = (squares: readonly number[]): Coord[] =>
    [...new Set(squares)].map((square) => coordAt(square, known.clues));
  const observe: Observer = ({ title, grade }, ships, water, reason) => {
    const { sentence, basis } = reason();
    const others = basis.filter((square) => !ships.includes(square) && !water.includes(square));
    steps.push({
      title,
      grade,
      ships: coords(ships),
      water: coords(water),
      basis: coords(others),
      ...sentence,
    });
  };
  applyTechniques(known, ALL_TECHNIQUES, observe, () => justOne);
  return steps;
}

/** Every step from the givens on, easiest first, for as far as deduction goes. */
export function explainPuzzle(puzzle: Puzzle): Deduction[] {
  return deductions(knowledgeOf(checkPuzzle(puzzle)), false).map(({ title, ...step }) => ({
    technique: ENGLISH.say(title),
    ...step,
    sentence: ENGLISH.say(step),
  }));
}

/** The contradiction that deduction runs into, in English. A puzzle without one may still have no solution. */
export function contradictionIn(puzzle: Puzzle): string | undefined {
  const known = knowledgeOf(checkPuzzle(puzzle));
  applyTechniques(known, ALL_TECHNIQUES);
  if (!known.contradiction) return undefined;
  return ENGLISH.say(known.contradiction().because).replace(/^Then/, 'The clues cannot all be right:');
}

/** The easiest step from these marks, if there is one. */
export function nextDeduction(puzzle: Puzzle, marks: readonly Mark[]): Step | undefined {
  return deductions(knowledgeOf(puzzle, marks), true)[0];
}
