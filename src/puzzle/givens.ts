import { coordAt, indexOf } from '../domain/grid/coords.js';
import { indexPlacement } from '../domain/grid/placements.js';
import { pick, shuffled } from '../domain/support/rng.js';
import type { GridSize, Placement, Rng } from '../domain/types.js';
import { Clues } from './deduction/Clues.js';
import { knowledgeOf } from './deduction/deduce.js';
import { ALL_TECHNIQUES } from './deduction/supposing.js';
import { applyTechniques, DIRECT_TECHNIQUES, upTo } from './deduction/techniques.js';
import { piecesOf } from './pieces.js';
import { puzzleOf, type Grade, type Puzzle } from './puzzle.js';
import { search } from './search.js';

/** How often a new given is a piece of ship, which makes a livelier puzzle than water does. */
const SHARE_OF_SHIP_GIVENS = 0.8;
const STEPS_TO_FIND_A_RIVAL = 3000;

/** Whether the givens that are left still lead to the one removed. The rest then follows as it did before. */
function isRedundant(rest: Puzzle, removed: Puzzle['givens'][number], grade: Grade, clues: Clues): boolean {
  const known = knowledgeOf(rest, [], clues);
  const { squares, around } = indexPlacement({ length: 1, at: removed.at, direction: 'horizontal' }, clues);
  const telling = removed.piece === 'water' ? squares : [...squares, ...around];
  const isRecovered = (): boolean => telling.every((square) => known.markOf(square) !== 'unknown');
  applyTechniques(known, upTo(grade, DIRECT_TECHNIQUES), undefined, isRecovered);
  if (grade !== 'expert' || isRecovered()) return isRecovered();
  // Supposing takes long to fail, so look for a second solution first: with one, no deduction can finish.
  if (search(rest, 2, STEPS_TO_FIND_A_RIVAL, known.marks()).solutions.length > 1) return false;
  applyTechniques(known, ALL_TECHNIQUES, undefined, isRecovered);
  return isRecovered();
}

/**
 * The puzzle of a layout, with givens enough for deductions up to this grade to finish it, and none to spare.
 * A given is added wherever deduction sticks, and then each is taken away again if it can be.
 */
export function puzzleFor(layout: readonly Placement[], size: GridSize, grade: Grade, rng: Rng): Puzzle {
  const bare = puzzleOf(layout, size);
  const pieces = piecesOf(layout, size);
  const clues = new Clues(bare);
  const known = knowledgeOf(bare, [], clues);
  const techniques = upTo(grade, DIRECT_TECHNIQUES);
  for (applyTechniques(known, techniques); known.unknownCount() > 0; applyTechniques(known, techniques)) {
    const open = [...pieces.keys()].filter((square) => known.markOf(square) === 'unknown');
    const ships = open.filter((square) => pieces[square] !== 'water');
    const square = pick(ships.length > 0 && rng() < SHARE_OF_SHIP_GIVENS ? ships : open, rng);
    known.give({ at: coordAt(square, size), piece: pieces[square]! });
  }
  let { givens } = known;
  for (const given of shuffled(givens, rng)) {
    const rest = givens.filter((other) => other !== given);
    if (isRedundant({ ...bare, givens: rest }, given, grade, clues)) givens = rest;
  }
  return { ...bare, givens: [...givens].sort((a, b) => indexOf(a.at, size) - indexOf(b.at, size)) };
}
