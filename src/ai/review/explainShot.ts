import { formatCoord, type Coord, type OpponentView } from '../../domain/index.js';
import {
  coordAt,
  indexOf,
  placementsWithRoom,
  stepsBetween,
  targetStateOf,
  type IndexedPlacement,
} from '../../domain/internal.js';
import { formatChance } from '../percent.js';

type Choice = { at: Coord; chance: number; best: Coord; bestChance: number; rough?: boolean };

/** Why the best square was better than the one chosen, from facts of the position alone. */
export function explainShot(before: OpponentView, { at, chance, best, bestChance, rough }: Choice): string {
  const { rules } = before;
  const targetState = targetStateOf(before);
  const woundBeside = (square: Coord): Coord | undefined =>
    targetState.wounds
      .map((wound) => coordAt(wound, rules))
      .find((wound) => stepsBetween(wound, square) === 1);
  const places = placementsWithRoom(targetState);
  const waysThrough = (square: Coord, among: readonly IndexedPlacement[]): number =>
    among
      .filter(({ squares }) => squares.includes(indexOf(square, rules)))
      .reduce(
        (ways, { squares }) =>
          ways + targetState.lengths.filter((length) => length === squares.length).length,
        0,
      );

  function reason(): string {
    const wound = woundBeside(best);
    if (wound) {
      const beyond = { row: 2 * wound.row - best.row, col: 2 * wound.col - best.col };
      const isLine = targetState.wounds.some((other) => stepsBetween(coordAt(other, rules), beyond) === 0);
      if (isLine)
        return `: it continued the line of hits on ${formatCoord(beyond)} and ${formatCoord(wound)}`;
      if (!woundBeside(at))
        return `: it was next to the hit on ${formatCoord(wound)}, on a ship still afloat`;
    }
    const wounded = places.filter(({ squares }) =>
      squares.some((square) => targetState.wounds.includes(square)),
    );
    const [among, what] =
      waysThrough(best, wounded) > 0 ? [wounded, 'a ship already hit'] : [places, 'the ships afloat'];
    const [more, fewer] = [waysThrough(best, among), waysThrough(at, among)];
    return more > fewer && more > 1
      ? `: ${what} could cover it in ${more} ways, and ${formatCoord(at)} in ${fewer || 'none'}`
      : '';
  }

  const taken =
    chance > 0 ? `a chance of ${formatChance(chance, rough)}` : 'no chance: no ship afloat could be there';
  return `${formatCoord(at)} had ${taken}. ${formatCoord(best)} had ${formatChance(bestChance, rough)}${reason()}.`;
}
