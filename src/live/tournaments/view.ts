import type { Rules } from '../../domain/types.js';
import type { Person } from '../fields.js';
import type { Terms } from './requests.js';

/** An entrant is 'out' by their own choice, and 'away' after losing on time. Only those who are 'in' are paired. */
export type Attendance = 'in' | 'out' | 'away' | 'removed';

/** One line of the table. */
export type Standing = Person & {
  /** Their position in the order of entry, by which games and requests name them. */
  readonly entrant: number;
  /** Among the people: a computer takes none from them. Those who tie on everything share one. */
  readonly place: number;
  readonly attendance: Attendance;
  /** Games won, and a bye if they have had one. */
  readonly points: number;
  readonly lost: number;
  readonly hasHadBye: boolean;
  /** Whether it is a computer that plays only whoever would have a bye. */
  readonly standsIn?: boolean;
  readonly opponentsPoints: number;
  /** From 0 to 1, or null before their first shot. */
  readonly hitRate: number | null;
  /** The code of the last game that they fought to its end. */
  readonly lastGame?: string;
};

/** A game of a tournament, with the entrant who begins first. */
export type Fixture = {
  readonly code: string;
  readonly sides: readonly [number, number];
  /** The position in `sides` of whoever won. */
  readonly winner?: 0 | 1;
};

/** All that anyone is told of a tournament. */
export type TournamentView = Terms & {
  /** Rises with every change. */
  readonly number: number;
  readonly code: string;
  readonly rules: Rules;
  readonly stage: 'waiting' | 'playing' | 'over';
  /** Whether anyone more may enter. */
  readonly isOpen: boolean;
  readonly allowsBots?: boolean;
  /** Against the clock, as the message was sent. It is below 0 while the last games are finished. */
  readonly msLeft: number | null;
  readonly round: number;
  /** No more than it takes for all to play all. */
  readonly lastRound: number;
  readonly standings: readonly Standing[];
  /** Those under way, the top one first. Once it is over, all that were fought. */
  readonly games: readonly Fixture[];
};

/** What a tournament is to the one who asks. */
export type Role = { readonly isHost: boolean; readonly entrant?: number };

/** A name that only the host may see: it waits to be shown, or its owner was removed. */
export type TypedName = { readonly entrant: number; readonly name: string; readonly isRemoved: boolean };

/** One of a player's tournaments, for a list. */
export type ListedTournament = Pick<TournamentView, 'title' | 'stage'> & { readonly id: string };

/** The game that an entrant is in. */
export function gameUnderWay({ stage, games }: TournamentView, entrant?: number): Fixture | undefined {
  return stage === 'over' ? undefined : games.find(({ sides }) => sides.some((side) => side === entrant));
}
