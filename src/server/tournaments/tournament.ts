import { defineRules } from '../../domain/rules/rules.js';
import type { Rules } from '../../domain/types.js';
import type { Person } from '../../live/fields.js';
import type { Terms } from '../../live/tournaments/requests.js';
import type { Attendance, Fixture, Role } from '../../live/tournaments/view.js';
import { FORMER_PLAYER } from '../referee/liveGame.js';

/** Someone in a tournament. Nobody is ever taken off the list, for their position in it names them. */
export type Entrant = {
  readonly player: string | null;
  /** As everyone sees them: under a drawn name for as long as `typed` waits for the host to show it. */
  readonly person: Person;
  readonly typed?: string;
  /** What is needed to undo their removal. */
  readonly beforeRemoval?: Pick<Entrant, 'person' | 'attendance'>;
  readonly attendance: Attendance;
  /** When they last became free to play. */
  readonly since: number;
  /** Whether it is a computer that plays only whoever would have a bye. */
  readonly standsIn?: boolean;
};

/** How a game ended. One that was stopped has no winner, and one that was given up before its battle has no shots. */
export type Result = {
  readonly winner?: 0 | 1;
  readonly shooting?: readonly { readonly hits: number; readonly shots: number }[];
};

/** A game that two entrants were given. It is under way until it has a result. */
export type Match = Pick<Fixture, 'code' | 'sides'> & { readonly result?: Result };

/** A tournament as it is stored. Its times are `GameClock`'s, which leave out downtime. */
export type Tournament = Terms & {
  readonly version: 2;
  readonly number: number;
  readonly code: string;
  readonly rules: Rules;
  readonly host: string | null;
  /** A tournament is 'stopping' from when its host ends it until the games under way have been called off. */
  readonly stage: 'waiting' | 'playing' | 'stopping' | 'over';
  readonly isOpen: boolean;
  readonly allowsBots?: boolean;
  readonly endsAt: number | null;
  readonly round: number;
  readonly entrants: readonly Entrant[];
  readonly matches: readonly Match[];
  /** The entrants who have had one. */
  readonly byes: readonly number[];
};

/** A tournament that waits for its entrants. */
export function newTournament({ title, rules, pace, form }: Terms, host: string, code: string): Tournament {
  return {
    ...{ version: 2, number: 0, code, title, rules: defineRules(rules), pace, form, host },
    ...{ stage: 'waiting', isOpen: true, endsAt: null, round: 0, entrants: [], matches: [], byes: [] },
  };
}

/** What a tournament is to the player who has these ids. */
export function roleIn({ host, entrants }: Tournament, ids: readonly string[]): Role {
  const entrant = entrants.findIndex(({ player }) => ids.includes(player ?? ''));
  return { isHost: ids.includes(host ?? ''), ...(entrant >= 0 && { entrant }) };
}

/** The number of the last round, which is no later than all-play-all. */
export function lastRoundOf({ form, entrants, round }: Tournament): number {
  const field = entrants.filter(({ attendance, standsIn }) => attendance !== 'removed' && !standsIn).length;
  return Math.max(round, Math.min(form.length, field - 1 + (field % 2)));
}

/** The tournament with a change to one entrant. */
export function withEntrant(tournament: Tournament, entrant: number, change: Partial<Entrant>): Tournament {
  const entrants = tournament.entrants.map((each, i) => (i === entrant ? { ...each, ...change } : each));
  return { ...tournament, entrants };
}

/** An entrant who is nobody's any more, and is paired no more. Once play has begun their results stay listed. */
function withdrawn(entrant: Entrant, { stage }: Tournament): Entrant {
  const isListed = entrant.attendance !== 'removed' && stage !== 'waiting';
  return {
    ...entrant,
    player: null,
    typed: undefined,
    beforeRemoval: undefined,
    attendance: isListed ? 'out' : 'removed',
  };
}

/** The tournament with one place for the player who has these ids: the first that the host has not removed. */
export function withOnePlace(tournament: Tournament, ids: readonly string[]): Tournament {
  const own = tournament.entrants.filter(({ player }) => ids.includes(player ?? ''));
  if (own.length < 2) return tournament;
  const kept = own.find(({ attendance }) => attendance !== 'removed') ?? own[0];
  const entrants = tournament.entrants.map((each) =>
    own.includes(each) && each !== kept ? withdrawn(each, tournament) : each,
  );
  return { ...tournament, entrants };
}

/** The tournament without a player's name or ids. Their results stay, for the others' sake. */
export function withoutIds(tournament: Tournament, ids: readonly string[]): Tournament {
  const entrants = tournament.entrants.map((each) =>
    ids.includes(each.player ?? '') ? { ...withdrawn(each, tournament), person: FORMER_PLAYER } : each,
  );
  return { ...tournament, entrants, host: roleIn(tournament, ids).isHost ? null : tournament.host };
}
