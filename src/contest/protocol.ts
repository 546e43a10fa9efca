import { formatCoord } from '../domain/grid/coords.js';
import { formatFleet } from '../domain/grid/notation.js';
import type { LogEntry, PlayerSnapshot, Rules } from '../domain/types.js';

/** The lines that begin a game. */
export function gameLines({
  rows,
  cols,
  fleet,
  shipsMayTouch,
  turns,
  hitsNameShip,
  volleys,
}: Rules): string[] {
  const rules = [
    !shipsMayTouch && 'apart',
    turns === 'again-on-hit' && 'again',
    hitsNameShip && 'named',
    volleys && 'volleys',
  ];
  return [
    ['game', rows, cols, ...fleet.map(({ length }) => length)].join(' '),
    ['rules', ...rules.filter(Boolean)].join(' '),
  ];
}

/** The line that tells of a shot. */
export function shotLine({ by, shot: { at, result, ship, struck } }: LogEntry): string {
  if (by === 'enemy') return `enemy ${formatCoord(at)}`;
  const details = ship ? [ship.length, formatFleet([ship])] : struck ? [struck.length, struck.name] : [];
  return [result, formatCoord(at), ...details].join(' ');
}

/** The line that ends a battle. */
export function overLine({ winner, revealed }: PlayerSnapshot): string {
  return `over ${winner === 'me' ? 'win' : 'loss'} ${formatFleet(revealed!.ships)}`;
}
