import { defineRules, RULES, type Coord, type Placement, type Rules } from 'battleships';
import {
  badInput,
  boardWithFleet,
  coordAt,
  indexOf,
  RULE_SET_NAMES,
  ruleSetName,
} from '../../../domain/internal.js';
import { OPPONENT_IDS } from '../../model/cast.js';
import {
  battleRecord,
  begun,
  isHunt,
  replay,
  resultOf,
  targetFleetOf,
  type SavedBattle,
  type SavedGame,
} from '../../model/game.js';
import { decode, encode, readList, writeList, type Read, type Write } from './code.js';

// Links hold positions in these lists, and in RULE_SET_NAMES and OPPONENT_IDS: add only at the ends.
const MODES = ['battle', 'daily', 'challenge', 'practice'] as const;
const RESIGNATIONS = [null, 0, 1] as const;
const CUSTOM = 15;

const oneOf = <T>(items: readonly T[], index: number): T =>
  index < items.length ? items[index]! : badInput('This link needs a newer version of Battleships.');
const lastSquare = ({ rows, cols }: Rules): number => rows * cols - 1;
const writeSquare = (write: Write, at: Coord, rules: Rules): void =>
  write(indexOf(at, rules), lastSquare(rules));
const readSquare = (read: Read, rules: Rules): Coord => coordAt(read(lastSquare(rules)), rules);

function writeRules(write: Write, rules: Rules): void {
  const name = ruleSetName(rules);
  write(name ? RULE_SET_NAMES.indexOf(name) : CUSTOM, CUSTOM);
  if (name) return;
  write(rules.rows, 31);
  write(rules.cols, 31);
  writeList(write, rules.fleet, 63, ({ length }) => write(length, 31));
  write(Number(rules.shipsMayTouch), 1);
  write(Number(rules.turns === 'again-on-hit'), 1);
}

function readRules(read: Read): Rules {
  const index = read(CUSTOM);
  if (index !== CUSTOM) return RULES[oneOf(RULE_SET_NAMES, index)];
  return defineRules({
    rows: read(31),
    cols: read(31),
    fleet: readList(read, 63, () => read(31)),
    shipsMayTouch: read(1) === 1,
    turns: read(1) ? 'again-on-hit' : 'alternate',
  });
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

/** A fleet for a friend to sink, in the rules' order. */
export type Challenge = { readonly rules: Rules; readonly fleet: readonly Placement[] };

/** A link's code for "Sink my fleet". */
export function encodeChallenge({ rules, fleet }: Challenge): string {
  return encode('challenge', (write) => {
    writeRules(write, rules);
    writeFleet(write, fleet, rules);
  });
}

/** Reads `encodeChallenge`. */
export function decodeChallenge(code: string): Challenge {
  return decode('challenge', code, (read) => {
    const rules = readRules(read);
    return { rules, fleet: readFleet(read, rules) };
  });
}

function writeBattle(write: Write, { record, opponent }: SavedBattle): void {
  writeFleet(write, record.players[0].ships, record.rules);
  write(OPPONENT_IDS.indexOf(opponent), 7);
  write(record.first, 1);
}

const resignationIn = (game: SavedGame): 0 | 1 | null => (isHunt(game) ? null : game.record.resigned);

/** A link's code for a game, shots and all. */
export function encodeGame(game: SavedGame): string {
  const { rules, shots } = game.record;
  const resigned = resignationIn(game);
  const version = resigned === null ? 1 : 2;
  function fill(write: Write): void {
    write(MODES.indexOf(game.mode), 7);
    write(Number(game.hints > 0), 1);
    writeRules(write, rules);
    writeFleet(write, targetFleetOf(game), rules);
    writeList(write, shots, 2 * rules.rows * rules.cols, (at) => writeSquare(write, at, rules));
    if (game.mode === 'battle') writeBattle(write, game);
    if (version > 1) write(RESIGNATIONS.indexOf(resigned), 3);
  }
  return encode('game', fill, version);
}

function readGame(read: Read, version: number): SavedGame {
  const [mode, hints, rules] = [oneOf(MODES, read(7)), read(1), readRules(read)];
  const enemyFleet = readFleet(read, rules);
  const shots = readList(read, 2 * rules.rows * rules.cols, () => readSquare(read, rules));
  const particulars = { ...begun('shared'), hints };
  switch (mode) {
    case 'battle': {
      const [ownFleet, opponent, first] = [
        readFleet(read, rules),
        oneOf(OPPONENT_IDS, read(7)),
        read(1) as 0 | 1,
      ];
      const resigned = version > 1 ? oneOf(RESIGNATIONS, read(3)) : null;
      // No computer moves in a replay, so its seed is not needed.
      const record = battleRecord({ rules, ownFleet, enemyFleet, seed: 0, first, shots, resigned });
      return { ...particulars, mode, opponent, record };
    }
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
