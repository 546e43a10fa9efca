import { untriedSquares, type Strategy } from '../domain/index.js';
import {
  coordAt,
  nextNeighbour,
  pickTarget,
  shootByFoundShips,
  squaresWithRoom,
  surveyOf,
  type Survey,
} from '../domain/internal.js';
import { checked } from './checks.js';

/** Fires at any square not yet tried. */
export const cadet: Strategy = checked((view, rng) => pickTarget(untriedSquares(view), rng));

/** Follows `foundShips`, and otherwise fires at random where a ship still fits. */
export const lieutenant: Strategy = checked(shootByFoundShips);

/** Every ship crosses each family of diagonals spaced by its length, so the smallest family is enough to search. */
function smallestLattices(survey: Survey): number[] {
  const spacing = Math.min(...survey.lengths);
  const lattices: number[][] = [];
  for (const square of squaresWithRoom(survey)) {
    const { row, col } = coordAt(square, survey.rules);
    (lattices[(row + col) % spacing] ??= []).push(square);
  }
  const fewest = lattices.reduce((least, squares) => Math.min(least, squares.length), Infinity);
  return lattices.filter((squares) => squares.length === fewest).flat();
}

/** Follows `foundShips`, and otherwise hunts on a lattice spaced by the shortest ship afloat. */
export const captain: Strategy = checked((view, rng) => {
  const survey = surveyOf(view);
  return nextNeighbour(survey) ?? coordAt(pickTarget(smallestLattices(survey), rng), view.rules);
});
