import { Gameboard, RULES, type Placement, type Rules } from 'battleships';
import * as v from 'valibot';
import { boardWithFleet } from '../../domain/records.js';
import { formatFleet, formatRules, parseFleet, rulesField } from './fields.js';
import { Format } from './Format.js';

/** The rules last chosen, and the fleet being arranged under them. */
type Layout = { readonly rules: Rules; readonly fleet: readonly Placement[] };

const format = new Format<Layout>({
  what: 'Your saved layout',
  version: 1,
  encode: ({ rules, fleet }) => ({ rules: formatRules(rules), fleet: formatFleet(fleet) }),
  decode(stored) {
    const { rules, fleet } = v.parse(v.object({ rules: rulesField, fleet: v.string() }), stored);
    return { rules, fleet: boardWithFleet(rules, parseFleet(fleet, rules)).ownerView().ships };
  },
});

/** A board with a whole fleet placed at random. */
export function shuffledBoard(rules: Rules): Gameboard {
  const board = new Gameboard(rules);
  board.placeShips();
  return board;
}

/** A board with the layout that was being arranged, or a random classic one. */
export function readLayout(): Gameboard {
  const layout = format.read('layout');
  return layout ? boardWithFleet(layout.rules, layout.fleet) : shuffledBoard(RULES.classic);
}

/** Keeps a board's layout for the next visit. */
export function writeLayout(board: Gameboard): void {
  const { rules, ships } = board.ownerView();
  format.write('layout', { rules, fleet: ships });
}
