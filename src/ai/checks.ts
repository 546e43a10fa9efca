import { isOnGrid } from '../domain/grid/coords.js';
import { defineRules } from '../domain/rules/rules.js';
import { badInput } from '../domain/support/errors.js';
import type { Coord, MoveMade, OpponentView, Rules, Shot, Strategy } from '../domain/types.js';
import { viewAfter } from '../domain/views/views.js';

function isShot(shot: Shot | undefined, rules: Rules): boolean {
  if (!shot?.at || !isOnGrid(shot.at, rules)) return false;
  if (shot.result === 'sunk') return !!shot.ship?.at && isOnGrid(shot.ship.at, rules);
  return shot.result === 'miss' || shot.result === 'hit';
}

function isMoveMade(made: MoveMade | undefined, rules: Rules): boolean {
  if (!made?.move || !isOnGrid(made.move, rules) || !Array.isArray(made.shots)) return false;
  return (
    (!!made.move.weapon || made.shots.length === 1) && made.shots.every((shot: Shot) => isShot(shot, rules))
  );
}

/** Checks a caller's view. An owner's view is read as the opponent would see it, so its ships play no part. */
export function checkView(view: Pick<OpponentView, 'rules' | 'shots' | 'moves'>): OpponentView {
  if (!view?.rules || !Array.isArray(view.shots))
    badInput('A view is needed, with its rules and shots: pass board.opponentView().');
  const rules = defineRules(view.rules);
  const bad = view.shots.findIndex((shot: Shot) => !isShot(shot, rules));
  if (bad >= 0) badInput(`Shot ${bad + 1} of the view is not one that receiveAttack gives on this grid.`);
  const { pending = [] } = view as OpponentView;
  if (!Array.isArray(pending) || !pending.every((at) => at && isOnGrid(at, rules)))
    badInput("A view's pending squares must be a list of squares on its grid.");
  const { moves = [] } = view;
  if (!Array.isArray(moves) || !moves.every((made) => isMoveMade(made, rules)))
    badInput("A view's moves must be those that opponentView() gives on this grid.");
  const isWhole = 'afloat' in view && Array.isArray(view.afloat);
  return isWhole ? { ...(view as OpponentView), rules } : viewAfter(rules, view.shots, view.moves);
}

/** Wraps a strategy so that it refuses a malformed view or missing random numbers. */
export function checked(strategy: Strategy): Strategy {
  return (view, rng) => {
    const known = checkView(view);
    if (typeof rng !== 'function')
      badInput('A strategy needs random numbers after the view: pass createRng(seed).');
    return strategy(known, rng);
  };
}

/** Refuses a fleet, or a list of fleets, that is no list. */
export function checkList(list: unknown, what: string, example: string): void {
  if (!Array.isArray(list)) badInput(`${what} must be a list, such as ${example}.`);
}

/** Refuses past shots that are not lists of squares on this grid. */
export function checkPastShots(pastShots: readonly (readonly Coord[])[], rules: Rules): void {
  checkList(pastShots, 'pastShots', '[[{ row: 0, col: 0 }]]');
  for (const [game, shots] of pastShots.entries()) {
    checkList(shots, `Game ${game + 1} of pastShots`, 'view.shots.map((shot) => shot.at)');
    const bad = shots.findIndex((at) => !at || !isOnGrid(at, rules));
    if (bad >= 0) badInput(`Shot ${bad + 1} in game ${game + 1} of pastShots is not a square of this grid.`);
  }
}
