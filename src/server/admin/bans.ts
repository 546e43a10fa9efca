// What a ban does: it keeps a player from strangers and tournaments, and leaves them their friends and their logbook.
import { phrase } from '../../domain/support/phrase.js';
import { isBanned } from '../database/bans.js';
import type { Database } from '../database/schema.js';
import { sideOf, withSide, type LiveGame } from '../referee/liveGame.js';
import { givenUp } from '../referee/moves.js';
import { Refused } from '../referee/Refused.js';
import { isBetweenFriends } from '../referee/strangers.js';

/** Refuses the player who has these ids, if they are banned. It asks each time, since a socket outlasts a ban's start. */
export async function checkNotBanned(database: Database, ids: readonly string[]): Promise<void> {
  if (await isBanned(database, ids))
    throw new Refused(
      'not-allowed',
      phrase(
        'Whoever runs this site has banned you from tournaments and from games with strangers. You can still play the computer, or send a friend a link.',
      ),
    );
}

/** A game once one of its players is banned. If it is with a stranger, it is given up and no rematch is on offer. */
export function afterBan(game: LiveGame, id: string, now: number): LiveGame {
  const side = sideOf(game, [id]);
  if (side === undefined || game.tournament || isBetweenFriends(game)) return game;
  return game.sides[side]!.wantsRematch
    ? withSide(game, side, { wantsRematch: false })
    : givenUp(game, side, now);
}
