import { formatCoord } from '../domain/grid/coords.js';
import { formatFleet, formatSquares, parseSquares, wordsOf } from '../domain/grid/notation.js';
import { HEADINGS, WEAPONS } from '../domain/rules/weapons.js';
import { badInput, BattleshipsError } from '../domain/support/errors.js';
import type { Move, MoveEntry, PlayerSnapshot, Rules, Shot, Weapon } from '../domain/types.js';

/** For each rule, whether the lines can tell a bot of it as these rules have it. A new rule is refused until it is here. */
function expressible({ shotsPerTurn = 1, volleys }: Rules): Partial<Record<keyof Rules, boolean>> {
  return {
    rows: true,
    cols: true,
    fleet: true,
    shipsMayTouch: true,
    turns: true,
    hitsNameShip: true,
    // Only a volley's `fire` line says how many shots a turn has.
    shotsPerTurn: shotsPerTurn === 1 || !!volleys,
    volleys: true,
    islands: true,
    weapons: true,
    charges: true,
  };
}

/** The lines that begin a game. A rule that they would leave out is refused. */
export function gameLines(rules: Rules): string[] {
  const untold = (Object.keys(rules) as (keyof Rules)[]).find((key) => !expressible(rules)[key]);
  if (untold)
    throw new BattleshipsError('invalid-rules', `The bots' protocol cannot express these rules' ${untold}.`);
  const { rows, cols, fleet, shipsMayTouch, turns, hitsNameShip, volleys, islands, weapons } = rules;
  const words = [
    !shipsMayTouch && 'apart',
    turns === 'again-on-hit' && 'again',
    hitsNameShip && 'named',
    volleys && 'volleys',
    islands && 'islands',
    weapons && 'weapons',
  ];
  return [
    ['game', rows, cols, ...fleet.map(({ length }) => length)].join(' '),
    ['rules', ...words.filter(Boolean)].join(' '),
    ...(islands ? [`land ${formatSquares(islands)}`] : []),
    ...(weapons ? [['prices', ...Object.entries(weapons).flat()].join(' ')] : []),
  ];
}

/** The line that comes before each `fire`, under rules with weapons. */
export function chargesLines({ charges }: PlayerSnapshot): string[] {
  return charges ? [`charges ${charges.me} ${charges.enemy}`] : [];
}

function shotLine({ at, result, ship, struck }: Shot): string {
  const details = ship ? [ship.length, formatFleet([ship])] : struck ? [struck.length, struck.name] : [];
  return [result, formatCoord(at), ...details].join(' ');
}

/** The lines that tell of a move. A weapon's shots are told as any others are, for bots that know no weapons. */
export function moveLines({ by, move, shots, contact }: MoveEntry): string[] {
  if (by === 'enemy')
    return [
      ...(move.weapon ? [`enemy-uses ${formatAnswer([move])}`] : []),
      ...shots.map(({ at }) => `enemy ${formatCoord(at)}`),
    ];
  if (move.weapon === 'sonar') return [`${contact ? 'contact' : 'clear'} ${formatCoord(move)}`];
  return shots.map(shotLine);
}

/** The line that ends a battle. */
export function overLine({ winner, revealed }: PlayerSnapshot): string {
  return `over ${winner === 'me' ? 'win' : 'loss'} ${formatFleet(revealed!.ships)}`;
}

/** An answer to `fire`: "C7 D4", "sonar C7" or "torpedo A6 right". */
export function formatAnswer(moves: readonly Move[]): string {
  const [move] = moves;
  if (!move?.weapon) return formatSquares(moves);
  return [move.weapon, formatCoord(move), move.weapon === 'torpedo' && move.heading]
    .filter(Boolean)
    .join(' ');
}

/** The weapon that an answer begins with, if any. */
export function weaponIn(answer: string): Weapon | undefined {
  return WEAPONS.find((weapon) => weapon === wordsOf(answer)[0]?.toLowerCase());
}

/** Reads `formatAnswer`, in either case. Whether the move is legal is for a `Player` to say. */
export function parseAnswer(answer: string): Move[] {
  const weapon = weaponIn(answer);
  if (!weapon) return parseSquares(answer);
  const [, square, ...rest] = wordsOf(answer);
  if (weapon !== 'torpedo') {
    if (!square || rest.length > 0) badInput(`Give one square, as in ${weapon} C7.`);
    return [{ ...parseSquares(square)[0]!, weapon }];
  }
  const heading =
    HEADINGS.find((way) => way === rest.join(' ').toLowerCase()) ??
    badInput('Give an edge square, then up, down, left or right, as in torpedo A6 right.');
  return [{ ...parseSquares(square!)[0]!, weapon, heading }];
}
