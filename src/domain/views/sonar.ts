import { indexOf } from '../grid/coords.js';
import { areaOf } from '../rules/weapons.js';
import type { OpponentView } from '../types.js';

/** What the sonar has shown, by square number. All of these squares are untried. */
export type SonarFindings = {
  /** The water that it found empty. */
  readonly empty: ReadonlySet<number>;
  /** For each contact that has yet to be hit, oldest first: the squares, at least one of which holds a ship. */
  readonly contacts: readonly (readonly number[])[];
};

const NOTHING: SonarFindings = { empty: new Set(), contacts: [] };

/** Reads them from a view's moves. */
export function sonarFindings({ rules, moves }: Pick<OpponentView, 'rules' | 'moves'>): SonarFindings {
  if (!moves) return NOTHING;
  const [fired, empty] = [new Set<number>(), new Set<number>()];
  let contacts: number[][] = [];
  for (const { move, shots, contact } of moves) {
    if (move.weapon === 'sonar') {
      const heard = areaOf(move, rules).map((at) => indexOf(at, rules));
      const untried = heard.filter((square) => !fired.has(square));
      if (contact) contacts.push(untried);
      else untried.forEach((square) => empty.add(square));
    }
    for (const { at, result } of shots) {
      const square = indexOf(at, rules);
      fired.add(square);
      empty.delete(square);
      if (result !== 'miss') contacts = contacts.filter((squares) => !squares.includes(square));
    }
  }
  const mayHoldShip = (square: number): boolean => !fired.has(square) && !empty.has(square);
  return { empty, contacts: contacts.map((squares) => squares.filter(mayHoldShip)) };
}
