import { RULES, defineRules, type Coord, type Placement, type Rules } from 'battleships';
import {
  RULE_SET_NAMES,
  badInput,
  boardWithFleet,
  coordAt,
  indexOf,
  ruleSetName,
} from '../../../domain/internal.js';
import { OPPONENT_IDS } from '../../model/cast.js';
import { replay, type PlayedGame } from '../storage/games.js';
import { decode, encode, readList, writeList, type Read, type Write } from './code.js';

// Links hold positions in these lists, and in RULE_SET_NAMES and OPPONENT_IDS: add only at the ends.
const MODES = ['battle', 'daily', 'challenge', 'practice'] as const;
const CUSTOM = 15;

const oneOf = <T>(items: readonly T[], index: number): T =>
  items[index] ?? badInput('This link needs a newer version of Battleships.');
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

/** A link's code for a game, shots and all. */
export function encodeGame(game: PlayedGame): string {
  const { rules } = game;
  return encode('game', (write) => {
    write(MODES.indexOf(game.mode), 7);
    write(Number(game.hints > 0), 1);
    writeRules(write, rules);
    writeFleet(write, game.enemyFleet, rules);
    writeList(write, game.shots, 2 * rules.rows * rules.cols, (at) => writeSquare(write, at, rules));
    if (game.mode !== 'battle') return;
    writeFleet(write, game.ownFleet, rules);
    write(OPPONENT_IDS.indexOf(game.opponent), 7);
    write(Number(game.first === 'enemy'), 1);
  });
}

/** Reads `encodeGame`, and replays the game to be sure that it is legal. */
export function decodeGame(code: string): PlayedGame {
  const game = decode('game', code, (read): PlayedGame => {
    const [mode, hints, rules] = [oneOf(MODES, read(7)), read(1), readRules(read)];
    const enemyFleet = readFleet(read, rules);
    const hunt = {
      hints,
      rules,
      enemyFleet,
      shots: readList(read, 2 * rules.rows * rules.cols, () => readSquare(read, rules)),
    };
    if (mode !== 'battle') return { mode, ...hunt };
    // No computer moves in a replay, so its seed is not needed.
    return {
      mode,
      ...hunt,
      ownFleet: readFleet(read, rules),
      opponent: oneOf(OPPONENT_IDS, read(7)),
      first: read(1) ? 'enemy' : 'me',
      seed: 0,
    };
  });
  replay(game);
  return game;
}
