import type { Gameboard } from '../domain/Gameboard.js';
import { parseCoord } from '../domain/grid/coords.js';
import { badInput } from '../domain/support/errors.js';
import type { Placement, Rng } from '../domain/types.js';
import { revealShips } from '../domain/views/markers.js';
import type { Prompter } from './Prompter.js';

const HOW_TO_PLACE =
  'Type the square of its top or left end, then "across" or "down", such as b2 down. "random" places the rest.';

function parsePlace(line: string, length: number): Pick<Placement, 'at' | 'direction'> {
  const [, square, way] =
    /^\s*([a-z]\s*\d+)[\s,]*(a|across|h|horizontal|d|down|v|vertical)?\s*$/i.exec(line) ?? [];
  if (!square || (!way && length > 1)) badInput(HOW_TO_PLACE);
  return { at: parseCoord(square), direction: /^[dv]/i.test(way ?? '') ? 'vertical' : 'horizontal' };
}

/** Lets the player type in a fleet, ship by ship. False means that the player left. */
export async function typeInFleet(board: Gameboard, rng: Rng, prompter: Prompter): Promise<boolean> {
  prompter.say(HOW_TO_PLACE);
  for (let [ship] = board.unplacedShips(); ship; [ship] = board.unplacedShips()) {
    const { name, length } = ship;
    prompter.say('', board.toString(revealShips), '');
    const place = (line: string): void =>
      /^\s*random\s*$/i.test(line)
        ? board.placeShips(rng)
        : board.placeShip({ name, length, ...parsePlace(line, length) });
    if (!(await prompter.ask(`Place your ${name} (${length}): `, HOW_TO_PLACE, place))) return false;
  }
  return true;
}
