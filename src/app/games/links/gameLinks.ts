import type { Coord, Move, Placement, Rules } from 'battleships';
import { OPPONENTS_BY_NUMBER, ROSTER } from '../../../ai/roster.js';
import { coordAt, indexOf } from '../../../domain/grid/coords.js';
import { boardWithFleet } from '../../../domain/records/fleets.js';
import { MOST_CHARGES } from '../../../domain/rules/weapons.js';
import { hashText } from '../../../domain/support/rng.js';
import {
  decode,
  encode,
  LINK_VERSION,
  oneOf,
  readList,
  readText,
  writeList,
  writeText,
  type Read,
  type Write,
} from '../../../text/linkCode.js';
import { battleRecord } from '../../../domain/records/battleRecord.js';
import {
  begun,
  isOneSided,
  nothingLeft,
  replay,
  resultOf,
  targetFleetOf,
  type OneSidedGame,
  type SavedGame,
  type Sender,
  type TwoSidedGame,
} from '../game.js';
import { MODES, type ModeName } from '../modes.js';
import { firstVersionFor, readRules, writeRules } from './rulesInLinks.js';

/**
 * A link stores an index into this list and into the next two. Add only at their ends, or existing links would
 * change meaning.
 */
const LINKED_MODES: readonly ModeName[] = [
  'battle',
  'daily',
  'challenge',
  'practice',
  'pass',
  'live',
  'search',
];
const RESIGNATIONS = [null, 0, 1] as const;
const WEAPON_USES: readonly Pick<Move, 'weapon' | 'heading'>[] = [
  { weapon: 'sonar' },
  { weapon: 'barrage' },
  { weapon: 'torpedo', heading: 'up' },
  { weapon: 'torpedo', heading: 'down' },
  { weapon: 'torpedo', heading: 'left' },
  { weapon: 'torpedo', heading: 'right' },
];

const lastSquare = ({ rows, cols }: Rules): number => rows * cols - 1;
const writeSquare = (write: Write, at: Coord, rules: Rules): void =>
  write(indexOf(at, rules), lastSquare(rules));
const readSquare = (read: Read, rules: Rules): Coord => coordAt(read(lastSquare(rules)), rules);

/** Each side may fire at every square. It may also use sonar once for each charge, of which a shot earns at most one. */
function mostMoves({ rows, cols, weapons }: Rules): number {
  return 2 * (weapons ? 2 * rows * cols + MOST_CHARGES : rows * cols);
}

function writeMove(write: Write, move: Move, rules: Rules): void {
  writeSquare(write, move, rules);
  if (!rules.weapons) return;
  const use = WEAPON_USES.findIndex(
    ({ weapon, heading }) => weapon === move.weapon && heading === move.heading,
  );
  write(Number(use >= 0), 1);
  if (use >= 0) write(use, 7);
}

function readMove(read: Read, rules: Rules): Move {
  const at = readSquare(read, rules);
  return rules.weapons && read(1) ? { ...at, ...oneOf(WEAPON_USES, read(7)) } : at;
}

function writeFleet(write: Write, fleet: readonly Placement[], rules: Rules): void {
  for (const { at, direction } of fleet) {
    writeSquare(write, at, rules);
    write(Number(direction === 'vertical'), 1);
  }
}

function readFleet(read: Read, rules: Rules): readonly Placement[] {
  const fleet = rules.fleet.map((ship): Placement => ({
    ...ship,
    at: readSquare(read, rules),
    direction: read(1) ? 'vertical' : 'horizontal',
  }));
  return boardWithFleet(rules, fleet).ownerView().ships;
}

function writeSender(write: Write, sender: Sender | undefined, rules: Rules, version: number): void {
  writeText(write, sender?.name ?? '');
  write(sender?.shots ?? 0, lastSquare(rules) + 1);
  if (version > 2) write(Number(!!sender?.hadHints), 1);
}

function readSender(read: Read, rules: Rules, version: number): { sender?: Sender } {
  const [name, shots, hadHints] = [readText(read), read(lastSquare(rules) + 1), version > 2 && read(1) === 1];
  return name ? { sender: { name, ...(shots > 0 && { shots }), ...(hadHints && { hadHints }) } } : {};
}

/** The id of the game that a link begins, so that opening the link again carries on with it. */
function idFrom(mode: ModeName, code: string): string {
  return `${mode}-${[1, 2].map((salt) => (hashText(code, salt) >>> 0).toString(36)).join('')}`;
}

/** A fleet for a friend to sink, in the rules' order. */
export type Challenge = {
  readonly rules: Rules;
  readonly fleet: readonly Placement[];
  readonly sender?: Sender;
};

/** A link's code for "Sink my fleet". An older `version` is asked for only to make an id: see `firstVersionFor`. */
export function encodeChallenge({ rules, fleet, sender }: Challenge, version: number = LINK_VERSION): string {
  function fill(write: Write): void {
    writeRules(write, rules, version);
    writeFleet(write, fleet, rules);
    if (version > 1) writeSender(write, sender, rules, version);
  }
  return encode('challenge', fill, version);
}

/** Reads `encodeChallenge`. */
export function decodeChallenge(code: string): Challenge {
  return decode('challenge', code, (read, version) => {
    const rules = readRules(read, version);
    return { rules, fleet: readFleet(read, rules), ...(version > 1 && readSender(read, rules, version)) };
  });
}

/** The id of the game on a friend's fleet, whoever sent it. */
export function challengeId({ rules, fleet }: Challenge): string {
  return idFrom('challenge', encodeChallenge({ rules, fleet }, firstVersionFor(rules)));
}

/** Written before the resignation, to say that a tournament's host removed that side. */
const REMOVAL = 3;

/**
 * Writes what only a two-sided game has. The computer's seed is left out, because a replay only repeats the stored
 * moves.
 */
function writeSides(write: Write, { record, opponent, names, result }: TwoSidedGame): void {
  const { version, rules, shots, players, first, resigned, ...rest } = record;
  const { name, seed, ships, ...restOfSide } = players[0];
  nothingLeft(rest, restOfSide);
  writeFleet(write, ships, rules);
  if (opponent) write(ROSTER[opponent].number, 7);
  for (const each of names ?? []) writeText(write, each);
  write(first, 1);
  if (result?.onRemoval) write(REMOVAL, 3);
  write(RESIGNATIONS.indexOf(resigned), 3);
  write(Number(!!result?.onTime), 1);
}

/** A link's code for a game, moves and all. */
export function encodeGame(game: SavedGame, version: number = LINK_VERSION): string {
  const { rules, shots } = game.record;
  function fill(write: Write): void {
    write(LINKED_MODES.indexOf(game.mode), 7);
    write(Number(game.hints > 0), 1);
    writeRules(write, rules, version);
    writeFleet(write, targetFleetOf(game), rules);
    writeList(write, shots, mostMoves(rules), (move) => writeMove(write, move, rules));
    if (!isOneSided(game)) writeSides(write, game);
    if (game.mode === 'live')
      writeList(write, game.autoShots ?? [], shots.length, (position) => write(position, shots.length));
    if (game.mode === 'challenge') writeSender(write, game.sender, rules, version);
    if (game.mode === 'practice' && version > 3) write(Number(!!game.isSpread), 1);
    if (game.mode === 'search')
      for (const count of [game.mostTurns, game.givenShots]) write(count ?? 0, lastSquare(rules) + 1);
  }
  return encode('game', fill, version);
}

/** The id of a second try from some position. */
export function practiceId(game: OneSidedGame): string {
  return idFrom('practice', encodeGame(game, firstVersionFor(game.record.rules)));
}

function readLinkedGame(
  read: Read,
  version: number,
): [game: SavedGame, onTime?: boolean, onRemoval?: boolean] {
  const [mode, hints, rules] = [oneOf(LINKED_MODES, read(7)), read(1), readRules(read, version)];
  const ships = readFleet(read, rules);
  const shots = readList(read, mostMoves(rules), () => readMove(read, rules));
  const info = { ...begun('shared', mode), hints };
  if (MODES[mode].isOneSided) {
    const sender = mode === 'challenge' && version > 2 && readSender(read, rules, version);
    const isSpread = mode === 'practice' && version > 3 && read(1) === 1;
    const count = (): number | undefined => read(lastSquare(rules) + 1) || undefined;
    const search = mode === 'search' && { mostTurns: count(), givenShots: count() };
    const record = { version: 1, rules, ships, shots } as const;
    return [{ ...info, ...sender, ...search, ...(isSpread && { isSpread }), record }];
  }
  const fleets = [readFleet(read, rules), ships];
  const sides =
    mode === 'battle'
      ? { opponent: oneOf(OPPONENTS_BY_NUMBER, read(7)) }
      : { names: [readText(read), readText(read)] as const };
  const [first, mark] = [read(1) as 0 | 1, version > 1 ? read(3) : undefined];
  const resigned = mark === undefined ? null : oneOf(RESIGNATIONS, mark === REMOVAL ? read(3) : mark);
  const record = battleRecord({ rules, fleets, names: sides.names, first, shots, resigned });
  const onTime = version > 2 && read(1) === 1;
  const autoShots =
    version > 2 && mode === 'live' ? readList(read, shots.length, () => read(shots.length)) : [];
  return [
    { ...info, ...sides, record, ...(autoShots.length > 0 && { autoShots }) },
    onTime,
    mark === REMOVAL,
  ];
}

/** Reads `encodeGame`, and replays the game to be sure that it is legal. */
export function decodeGame(code: string): SavedGame {
  const [game, onTime, onRemoval] = decode('game', code, readLinkedGame);
  const result = resultOf(replay(game), game.startedAt);
  return {
    ...game,
    result: result && { ...result, ...(onTime && { onTime }), ...(onRemoval && { onRemoval }) },
  };
}
