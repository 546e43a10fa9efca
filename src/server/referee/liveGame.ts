import { randomInt } from 'node:crypto';
import {
  createRng,
  defineRules,
  type BattleRecord,
  type OwnerView,
  type Rules,
  type RulesInput,
} from '../../domain/index.js';
import { badInput, nameOfRules, randomLayout } from '../../domain/internal.js';
import type { Known, Pace, Person } from '../../live/internal.js';
import { playersOf } from './replays.js';
import { Refused } from './Refused.js';

/** A position in a game's `sides`. The one who invited is 0. */
export type SideNumber = 0 | 1;

/** Someone who takes a seat. */
export type Entrant = { readonly person: Person; readonly secretHash: string };

type Side = Entrant & {
  readonly ships: OwnerView['ships'] | null;
  readonly wins: number;
  readonly wantsRematch: boolean;
};

/** A live game as it is stored. */
export type LiveGame = {
  readonly version: 2;
  readonly number: number;
  readonly round: number;
  readonly rules: Rules;
  readonly pace: Pace;
  readonly withAnyone: boolean;
  readonly sides: readonly [Side, Side?];
  /** Who begins this round. It is drawn by lot, and then alternates. */
  readonly first: SideNumber;
  /** Null until both are ready. */
  readonly record: BattleRecord | null;
  /** When the time to arrange, or for this turn, is up. It is in `GameClock`'s time, which leaves out downtime. */
  readonly deadline: number | null;
  /** Whether the game ended because someone's time was up. */
  readonly onTime: boolean;
  readonly calledOffBy: SideNumber | null;
};

const MAX_SHIP_NAME = 63;
const ARRANGING_MS = 90_000;
const UNTIMED_MS = 7 * 86_400_000;

/** The other side. */
export function otherSide(side: SideNumber): SideNumber {
  return side === 0 ? 1 : 0;
}

/** The game with the clock started afresh, for arranging or for a turn. */
export function withClockStarted(game: LiveGame, now: number): LiveGame {
  const allowed = game.pace === null ? UNTIMED_MS : game.record ? game.pace * 1000 : ARRANGING_MS;
  return { ...game, deadline: now + allowed };
}

const newSide = (entrant: Entrant): Side => ({ ...entrant, ships: null, wins: 0, wantsRematch: false });

/** A game that waits for its second player. Rules whose fleet cannot be placed are refused. */
export function newGame(host: Entrant, given: RulesInput, pace: Pace): LiveGame {
  const rules = defineRules(given);
  // Every hit may repeat its ship's name.
  if (rules.fleet.some(({ name }) => name.length > MAX_SHIP_NAME))
    badInput(`A ship's name may have ${MAX_SHIP_NAME} characters at most.`);
  const lengths = rules.fleet.map(({ length }) => length);
  if (!nameOfRules(rules)) randomLayout(rules, lengths, [], createRng(0), { uniform: false });
  return {
    version: 2,
    number: 0,
    round: 0,
    rules,
    pace,
    withAnyone: false,
    sides: [newSide(host)],
    first: randomInt(2) === 0 ? 0 : 1,
    record: null,
    deadline: null,
    onTime: false,
    calledOffBy: null,
  };
}

/** Refuses a game that has no seat to take. */
export function checkOpen({ sides, calledOffBy }: LiveGame): void {
  if (calledOffBy !== null)
    throw new Refused('called-off', `${sides[calledOffBy]!.person.name} called this game off.`);
  if (sides[1])
    throw new Refused(
      'full',
      'Two people are already playing this game. If you are one of them, open it in the browser that you joined with.',
    );
}

/** The game with its second player. Joining again changes nothing. */
export function joined(game: LiveGame, guest: Entrant, now: number): LiveGame {
  if (game.sides.some((side) => side!.secretHash === guest.secretHash)) return game;
  checkOpen(game);
  return withClockStarted({ ...game, sides: [game.sides[0], newSide(guest)] }, now);
}

/** The game with a change to one side. */
export function withSide(game: LiveGame, side: SideNumber, change: Partial<Side>): LiveGame {
  const [a, b] = game.sides.map((each, i) => (i === side ? { ...each!, ...change } : each!));
  return { ...game, sides: b ? [a!, b] : [a!] };
}

/** What its players know of a game's battle, if it has one. */
export function knownOf({ round, record }: LiveGame): Known | undefined {
  return record ? { round, shots: record.shots.length } : undefined;
}

/** Whether a game's battle has been fought to its end. */
export function hasWinner({ record }: LiveGame): boolean {
  return !!record && !!playersOf(record)[0].getSnapshot().winner;
}
