import type { BattleRecord, Coord, Placement, Rules } from 'battleships';
import { boardWithFleet, coordAt, indexOf } from '../../../domain/internal.js';
import type { OpponentId } from '../../model/cast.js';
import {
  battleRecord,
  begun,
  isHunt,
  replay,
  resultOf,
  summaryOf,
  targetFleetOf,
  type Names,
  type SavedBattle,
  type SavedDuel,
  type SavedGame,
  type Sender,
} from '../../model/game.js';
import { versionOfGame } from '../storage/gameFormat.js';
import {
  decode,
  encode,
  oneOf,
  readList,
  readText,
  writeList,
  writeText,
  type Read,
  type Write,
} from './code.js';
import { linkVersionOf, readRules, writeRules } from './rulesInLinks.js';

/** Links hold positions in this list and the next two: add only at their ends. */
export const LINKED_OPPONENTS: readonly OpponentId[] = [
  'cadet',
  'lieutenant',
  'captain',
  'admiral',
  'ensign',
];
const MODES = ['battle', 'daily', 'challenge', 'practice', 'pass', 'live'] as const;
const RESIGNATIONS = [null, 0, 1] as const;

const lastSquare = ({ rows, cols }: Rules): number => rows * cols - 1;
const writeSquare = (write: Write, at: Coord, rules: Rules): void =>
  write(indexOf(at, rules), lastSquare(rules));
const readSquare = (read: Read, rules: Rules): Coord => coordAt(read(lastSquare(rules)), rules);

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

/** A fleet for a friend to sink, in the rules' order. */
export type Challenge = {
  readonly rules: Rules;
  readonly fleet: readonly Placement[];
  readonly sender?: Sender;
};

/** A link's code for "Sink my fleet". */
export function encodeChallenge({ rules, fleet, sender }: Challenge): string {
  const version = sender ? 2 : linkVersionOf(rules);
  function fill(write: Write): void {
    writeRules(write, rules, version);
    writeFleet(write, fleet, rules);
    if (version === 1) return;
    writeText(write, sender?.name ?? '');
    write(sender?.shots ?? 0, lastSquare(rules) + 1);
  }
  return encode('challenge', fill, version);
}

/** Reads `encodeChallenge`. */
export function decodeChallenge(code: string): Challenge {
  return decode('challenge', code, (read, version) => {
    const rules = readRules(read, version);
    const fleet = readFleet(read, rules);
    const [name, shots] = version > 1 ? [readText(read), read(lastSquare(rules) + 1)] : ['', 0];
    return { rules, fleet, ...(name && { sender: { name, ...(shots > 0 && { shots }) } }) };
  });
}

function writeSides(write: Write, game: SavedBattle | SavedDuel, version: number): void {
  const { rules, players, first, resigned } = game.record;
  writeFleet(write, players[0].ships, rules);
  if (game.mode === 'battle') write(LINKED_OPPONENTS.indexOf(game.opponent), 7);
  else for (const { name } of players) writeText(write, name);
  write(first, 1);
  if (version > 1) write(RESIGNATIONS.indexOf(resigned), 3);
}

/** A link's code for a game, shots and all. */
export function encodeGame(game: SavedGame): string {
  const { rules, shots } = game.record;
  const version = Math.max(versionOfGame(summaryOf(game)), linkVersionOf(rules));
  function fill(write: Write): void {
    write(MODES.indexOf(game.mode), 7);
    write(Number(game.hints > 0), 1);
    writeRules(write, rules, version);
    writeFleet(write, targetFleetOf(game), rules);
    writeList(write, shots, 2 * rules.rows * rules.cols, (at) => writeSquare(write, at, rules));
    if (!isHunt(game)) writeSides(write, game, version);
  }
  return encode('game', fill, version);
}

function readGame(read: Read, version: number): SavedGame {
  const [mode, hints, rules] = [oneOf(MODES, read(7)), read(1), readRules(read, version)];
  const enemyFleet = readFleet(read, rules);
  const shots = readList(read, 2 * rules.rows * rules.cols, () => readSquare(read, rules));
  const particulars = { ...begun('shared'), hints };
  // No computer moves in a replay, so its seed is not needed.
  function readRecord(ownFleet: readonly Placement[], names?: Names): BattleRecord {
    const first = read(1) as 0 | 1;
    const resigned = version > 1 ? oneOf(RESIGNATIONS, read(3)) : null;
    return battleRecord({ rules, ownFleet, enemyFleet, names, first, shots, resigned });
  }
  switch (mode) {
    case 'battle': {
      const [ownFleet, opponent] = [readFleet(read, rules), oneOf(LINKED_OPPONENTS, read(7))];
      return { ...particulars, mode, opponent, record: readRecord(ownFleet) };
    }
    case 'pass':
    case 'live':
      return {
        ...particulars,
        mode,
        record: readRecord(readFleet(read, rules), [readText(read), readText(read)]),
      };
    case 'daily':
    case 'challenge':
    case 'practice':
      return { ...particulars, mode, record: { version: 1, rules, ships: enemyFleet, shots } };
  }
}

/** Reads `encodeGame`, and replays the game to be sure that it is legal. */
export function decodeGame(code: string): SavedGame {
  const game = decode('game', code, readGame);
  return { ...game, result: resultOf(replay(game), game.startedAt) };
}
