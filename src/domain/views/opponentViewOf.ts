import { checkedTarget, formatCoord, indexOf } from '../grid/coords.js';
import { covers, fitsGrid } from '../grid/placements.js';
import { defineRules } from '../rules/rules.js';
import { Ship } from '../Ship.js';
import { badInput, checkRange } from '../support/errors.js';
import type { Coord, OpponentView, Rules, Shot } from '../types.js';
import { areAlike, viewAfter } from './views.js';

function checkedStruck({ result, struck, ship }: Shot, label: string, rules: Rules): Partial<Shot> {
  const named = rules.hitsNameShip && result !== 'miss' && (struck ?? (ship && new Ship(ship)));
  if (!named) return {};
  return {
    struck:
      rules.fleet.find((other) => areAlike(other, named)) ??
      badInput(`The shot at ${label} names a ship that is not in the fleet.`),
  };
}

function checkedVolleyNumber({ volley }: Shot, label: string, rules: Rules): Partial<Shot> {
  if (!rules.volleys || volley === undefined) return {};
  checkRange('invalid-input', `The volley of the shot at ${label}`, volley, 0, rules.rows * rules.cols);
  return { volley };
}

function checkedShot(shot: Shot, at: Coord, rules: Rules): Shot {
  const { result } = shot;
  const label = formatCoord(at);
  if (!['miss', 'hit', 'sunk'].includes(result))
    badInput(`The shot at ${label} must be a 'miss', a 'hit' or 'sunk'.`);
  if ((result === 'sunk') !== !!shot.ship)
    badInput(`The shot at ${label} must have a ship if it sank one, and only then.`);
  const more = { ...checkedStruck(shot, label, rules), ...checkedVolleyNumber(shot, label, rules) };
  if (!shot.ship) return Object.freeze({ at, result, ...more });
  const ship = new Ship(shot.ship).placement;
  if (!covers(ship, at) || !fitsGrid(ship, rules))
    badInput(`The ${ship.name} sunk on ${label} must lie on that square, and on the grid.`);
  return Object.freeze({ at, result, ship, ...more });
}

/** The opponent's view of a board, from its rules and the answers to the shots so far. Malformed ones are refused. */
export function opponentViewOf(rules: Rules, shots: readonly Shot[]): OpponentView {
  const defined = defineRules(rules);
  if (!Array.isArray(shots)) badInput('The shots must be a list.');
  const tried = new Set<number>();
  const checked = shots.map((shot) => {
    const at = checkedTarget(shot?.at, defined, tried);
    tried.add(indexOf(at, defined));
    return checkedShot(shot, at, defined);
  });
  return viewAfter(defined, checked);
}
