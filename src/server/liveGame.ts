import {
  BattleshipsError,
  defineRules,
  Player,
  type BattleRecord,
  type Placement,
  type Rules,
  type RulesInput,
} from '../domain/index.js';
import { shareOfGridNeeded } from '../domain/internal.js';
import type { Pace, Person } from '../live/internal.js';
import { Refused } from './Refused.js';

/** A position in a game's `sides`. The one who invited is 0. */
export type SideNumber = 0 | 1;

type Side = {
  readonly person: Person;
  readonly secretHash: string;
  readonly ships: readonly Placement[] | null;
  readonly wins: number;
  readonly wantsRematch: boolean;
};

/** A live game as it is stored. */
export type LiveGame = {
  readonly version: 1;
  readonly number: number;
  readonly round: number;
  readonly rules: Rules;
  readonly pace: Pace;
  readonly sides: readonly [Side, Side?];
  /** Who begins this round. It is drawn by lot, and then alternates. */
  readonly first: SideNumber;
  /** Null until both are ready. */
  readonly record: BattleRecord | null;
  readonly deadline: number | null;
  readonly onTime: boolean;
};

/** The other side. */
export function otherSide(side: SideNumber): SideNumber {
  return side === 0 ? 1 : 0;
}

const newSide = (person: Person, secretHash: string): Side => ({
  person,
  secretHash,
  ships: null,
  wins: 0,
  wantsRematch: false,
});

/** A game that waits for its second player. */
export function newGame(
  person: Person,
  secretHash: string,
  given: RulesInput,
  pace: Pace,
  first: SideNumber,
): LiveGame {
  const rules = defineRules(given);
  if (shareOfGridNeeded(rules, rules.fleet) > 1)
    throw new BattleshipsError('cannot-fit', 'This fleet cannot fit on its grid.');
  return {
    version: 1,
    number: 0,
    round: 0,
    rules,
    pace,
    sides: [newSide(person, secretHash)],
    first,
    record: null,
    deadline: null,
    onTime: false,
  };
}

/** Refuses a game whose seats are both taken. */
export function checkOpen(game: LiveGame): void {
  if (game.sides[1])
    throw new Refused(
      'full',
      'Two people are already playing this game. If you are one of them, open it in the browser that you joined with.',
    );
}

/** The game with its second player. Joining again changes nothing. */
export function joined(game: LiveGame, person: Person, secretHash: string): LiveGame {
  if (game.sides.some((side) => side!.secretHash === secretHash)) return game;
  checkOpen(game);
  return { ...game, sides: [game.sides[0], newSide(person, secretHash)] };
}

/** The game with a change to one side. */
export function withSide(game: LiveGame, side: SideNumber, change: Partial<Side>): LiveGame {
  const [a, b] = game.sides.map((each, i) => (i === side ? { ...each!, ...change } : each!));
  return { ...game, sides: b ? [a!, b] : [a!] };
}

const replayed = new WeakMap<BattleRecord, readonly [Player, Player]>();

/** The players of a record, to look at and not to move. A move and its two messages then need only one replay. */
export function playersOf(record: BattleRecord): readonly [Player, Player] {
  if (!replayed.has(record)) replayed.set(record, Player.restore(record));
  return replayed.get(record)!;
}

/** The record of these players, who must make no further move. */
export function recordOf(players: readonly [Player, Player]): BattleRecord {
  const record = Player.save(...players);
  replayed.set(record, players);
  return record;
}
