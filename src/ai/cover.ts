import { coordAt } from '../domain/grid/coords.js';
import { placementsFor } from '../domain/grid/placements.js';
import { OPEN, type TargetState } from '../domain/views/targetState.js';

/**
 * The squares that belong to some smallest set of shots sure to find a two-square ship. Each place for the ship
 * joins a dark and a light square, so such a set is a minimum vertex cover of a bipartite graph. A square is in one
 * exactly when every maximum matching uses it, which is when no alternating path frees it.
 */
export function coverSquares(
  { rules, states }: TargetState,
  isPossible: (square: number) => boolean,
): boolean[] {
  const links: number[][] = [];
  for (let square = 0; square < states.length; square++) links.push([]);
  for (const { squares } of placementsFor(rules, 2)) {
    const [a, b] = [squares[0]!, squares[1]!];
    if (states[a] !== OPEN || states[b] !== OPEN || !isPossible(a) || !isPossible(b)) continue;
    links[a]!.push(b);
    links[b]!.push(a);
  }

  const partner = new Int32Array(states.length).fill(-1);
  const seenFrom = new Int32Array(states.length).fill(-1);
  function augment(square: number, root: number): boolean {
    const free = links[square]!.find((other) => partner[other]! < 0);
    const match =
      free ??
      links[square]!.find(
        (other) => seenFrom[other] !== root && ((seenFrom[other] = root), augment(partner[other]!, root)),
      );
    if (match === undefined) return false;
    partner[match] = square;
    partner[square] = match;
    return true;
  }
  for (let square = 0; square < states.length; square++) if (partner[square]! < 0) augment(square, square);

  const needed = links.map((_, square) => partner[square]! >= 0);
  const freed = [...needed.keys()].filter((square) => !needed[square]);
  for (const square of freed) {
    for (const other of links[square]!) {
      const next = partner[other]!;
      if (!needed[next]) continue;
      needed[next] = false;
      freed.push(next);
    }
  }
  return needed;
}

/** Squares sure to find a longer ship: the smallest family of diagonals, spaced by its length, that it must cross. */
export function latticeSquares(
  { rules, states }: TargetState,
  length: number,
  isPossible: (square: number) => boolean,
): boolean[] {
  const familiesOf = (square: number): [rising: number, falling: number] => {
    const { row, col } = coordAt(square, rules);
    return [(row + col) % length, length + ((row + rules.cols - col) % length)];
  };
  const squares = [...states.keys()];
  const sizes = Array<number>(2 * length).fill(0);
  for (const square of squares)
    if (isPossible(square)) for (const family of familiesOf(square)) sizes[family]!++;
  const fewest = Math.min(...sizes);
  return squares.map(
    (square) => isPossible(square) && familiesOf(square).some((family) => sizes[family] === fewest),
  );
}
