import { phrase } from '../../domain/support/phrase.js';
import { named } from '../../live/botNames.js';
import type { Act } from '../../live/tournaments/requests.js';
import type { TypedName } from '../../live/tournaments/view.js';
import type { Games } from '../referee/Games.js';
import { withPerson, type SideNumber } from '../referee/liveGame.js';
import { Refused } from '../referee/Refused.js';
import { roleIn, type Tournament } from './tournament.js';

/** The names that wait, and those of entrants who can be put back. Only the host is told them. */
export function typedNamesIn(tournament: Tournament, ids: readonly string[]): TypedName[] {
  if (!roleIn(tournament, ids).isHost) throw new Refused('not-allowed', phrase('Only the host can do that.'));
  return tournament.entrants.flatMap(({ typed, person, beforeRemoval }, entrant) => {
    if (!typed && !beforeRemoval) return [];
    return { entrant, name: named(beforeRemoval?.person ?? person, typed).name, isRemoved: !!beforeRemoval };
  });
}

/** Takes the names that an act has changed into the games, from where they reach replays and logbooks. */
export async function renameInGames(
  games: Games,
  { entrants, matches }: Tournament,
  act: Act,
): Promise<void> {
  const renamed = 'entrant' in act ? [act.entrant] : 'shows' in act ? (act.shows ?? []) : [];
  for (const { code, sides } of matches.filter((match) => match.sides.some((i) => renamed.includes(i))))
    await games.change(code, (game) =>
      sides.reduce((next, i, side) => withPerson(next, side as SideNumber, entrants[i]!.person), game),
    );
}
