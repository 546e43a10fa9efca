import { randomInt } from 'node:crypto';
import { battleRecord } from '../../domain/records/battleRecord.js';
import type { BattleRecord, PlayerRecord } from '../../domain/records/records.js';
import { phrase } from '../../domain/support/phrase.js';
import type { OwnerView, Rules } from '../../domain/types.js';
import type { Person } from '../../live/fields.js';
import type { Pace } from '../../live/requests.js';
import type { Known, LiveState } from '../../live/state.js';
import { DAY_MS } from '../time.js';
import { Refused } from './Refused.js';
import { playersOf } from './replays.js';

/** A position in a game's `sides`. The one who invited is 0. */
export type SideNumber = 0 | 1;

/** Someone who takes a seat. */
export type SeatHolder = { readonly person: Person; readonly player: string };

type Side = {
  readonly person: Person;
  /** A seat from version 1 has no player, but the hash of a secret. It goes to the first player who shows that. */
  readonly player: string | null;
  readonly secretHash?: string;
  readonly ships: OwnerView['ships'] | null;
  /** In a tournament: the layout last on show while arranging, and how many turns in a row have run out. */
  readonly shown?: OwnerView['ships'];
  readonly missed?: number;
  readonly wins: number;
  readonly wantsRematch: boolean;
  /** Whether the other side has blocked this one, and so is not told of its offer of a rematch. */
  readonly isBlocked?: boolean;
};

/** A live game as the server knows it. */
export type LiveGame = {
  /** Goes up with each change, so that a move made on an older state can be refused. */
  readonly number: number;
  /** Goes up with each rematch. */
  readonly round: number;
  readonly rules: Rules;
  readonly pace: Pace;
  /** Whether the queue paired its two players, who are then strangers. */
  readonly withAnyone: boolean;
  /** The past opponent who was invited by name. Anyone with the link may still join. */
  readonly invited: string | null;
  /** The id of its tournament, in which the server acts on deadlines itself. */
  readonly tournament?: string;
  /** The positions in the record of the shots that the server fired. */
  readonly autoShots?: readonly number[];
  /** When it last changed, by the real time. */
  readonly movedAt: number;
  readonly sides: readonly [Side, Side?];
  /** Who begins this round. It is drawn by lot, and then alternates. */
  readonly first: SideNumber;
  /** Null until both are ready. */
  readonly record: BattleRecord | null;
  /** When the time to arrange, or for this turn, is up. It is in `GameClock`'s time, which leaves out downtime. */
  readonly deadline: number | null;
  /** Whether the game ended because someone's time was up. */
  readonly onTime: boolean;
  readonly endedBy?: LiveState['endedBy'];
  /** The side that called the game off. For a declined invitation it is 1, though there is no second side. */
  readonly calledOffBy: SideNumber | null;
};

const ARRANGING_MS = 90_000;
const TOURNAMENT_ARRANGING_MS = 45_000;
const UNTIMED_MS = 7 * DAY_MS;

/** Stands in for someone whose name has been taken away. */
export const FORMER_PLAYER: Person = { name: 'A former player', avatar: 'skipper' };

/** The other side. */
export function otherSide(side: SideNumber): SideNumber {
  return side === 0 ? 1 : 0;
}

/** The game with the clock started afresh, for arranging or for a turn. */
export function withClockStarted(game: LiveGame, now: number): LiveGame {
  const arranging = game.tournament ? TOURNAMENT_ARRANGING_MS : ARRANGING_MS;
  const allowed = game.pace === null ? UNTIMED_MS : game.record ? game.pace * 1000 : arranging;
  return { ...game, deadline: now + allowed };
}

const newSide = (holder: SeatHolder): Side => ({ ...holder, ships: null, wins: 0, wantsRematch: false });

/** A game that waits for its second player. */
export function newGame(host: SeatHolder, rules: Rules, pace: Pace): LiveGame {
  return {
    number: 0,
    round: 0,
    rules,
    pace,
    withAnyone: false,
    invited: null,
    movedAt: 0,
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
  const by = calledOffBy !== null && sides[calledOffBy];
  if (calledOffBy !== null)
    throw new Refused(
      'called-off',
      by
        ? phrase('{name} called this game off.', { name: by.person.name })
        : phrase('This invitation was declined.'),
    );
  if (sides[1]) throw new Refused('full', phrase('Two people are already playing this game.'));
}

/** The seat of the player who has these ids, if they have one. */
export function sideOf({ sides }: LiveGame, ids: readonly string[]): SideNumber | undefined {
  return ([0, 1] as const).find((side) => ids.includes(sides[side]?.player ?? ''));
}

/** Whether a side has offered a rematch that the other is to hear of. */
export function offersRematch({ wantsRematch, isBlocked }: Side): boolean {
  return wantsRematch && !isBlocked;
}

/** The game with its second player. */
export function joined(game: LiveGame, guest: SeatHolder, now: number): LiveGame {
  checkOpen(game);
  return withClockStarted({ ...game, sides: [game.sides[0], newSide(guest)] }, now);
}

/** The game with a change to one side. */
export function withSide(game: LiveGame, side: SideNumber, change: Partial<Side>): LiveGame {
  const [a, b] = game.sides.map((each, i) => (i === side ? { ...each!, ...change } : each!));
  return { ...game, sides: b ? [a!, b] : [a!] };
}

/** The game with another name and face on one side, in its record too. */
export function withPerson(game: LiveGame, side: SideNumber, person: Person): LiveGame {
  const old = game.sides[side]!.person;
  if (old.name === person.name && old.avatar === person.avatar) return game;
  const players = game.record?.players.map((each, i) => (i === side ? { ...each, name: person.name } : each));
  const record = game.record && { ...game.record, players: players as [PlayerRecord, PlayerRecord] };
  return withSide({ ...game, record }, side, { person });
}

/** The record of a game whose sides are both ready, before its first shot. */
export function recordOf({ rules, sides, first }: LiveGame): BattleRecord {
  const names = sides.map((side) => side!.person.name);
  return battleRecord({ rules, names, fleets: sides.map((side) => side!.ships!), first });
}

/** What its players know of a game's battle, if it has one. */
export function knownOf({ round, record }: LiveGame): Known | undefined {
  return record ? { round, moves: record.shots.length } : undefined;
}

/** Whether a game's battle has been fought to its end. */
export function hasWinner({ record }: LiveGame): boolean {
  return !!record && !!playersOf(record)[0].getSnapshot().winner;
}
