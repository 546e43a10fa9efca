import { hashText } from '../../domain/support/rng.js';
import type { News, PlayerReply, PlayerRequest } from '../../live/playerRequests.js';
import { blockedBy } from '../database/blocks.js';
import { listGames } from '../database/games.js';
import { readLogbook, writeLogbook } from '../database/logbooks.js';
import { hasCompany, type Identity } from '../database/players.js';
import type { Services } from '../services.js';

const MOST_GAMES = 100;

async function newsFor(me: Identity, { database, clock, now }: Services): Promise<News> {
  const games = (await listGames(database, me.ids, now()))
    .slice(0, MOST_GAMES)
    .map(({ code, number, deadline }) => ({
      code,
      number,
      isTimeUp: deadline !== null && deadline <= clock.roughly,
    }));
  const blocked = await blockedBy(database, me);
  return { games, blocked, digest: hashText(JSON.stringify([me.id, games, blocked])) >>> 0 };
}

/** Takes a browser's changes, or else gives it those that it lacks. News of its live games goes with that. */
export async function sync(
  { from, writes = [], news: known }: Extract<PlayerRequest, { type: 'sync' }>,
  me: Identity,
  address: string,
  services: Services,
): Promise<PlayerReply> {
  const { database, limits } = services;
  const allow = (bytes: number): Promise<void> => limits.count('bytes', address, bytes);
  const written =
    from && writes.length > 0 ? await writeLogbook(database, me.id, { from, writes }, allow) : undefined;
  const copy = written ?? (from && (await readLogbook(database, me.id, from.revision)));
  const news = await newsFor(me, services);
  const mayChange = news.games.length > 0 || (await hasCompany(database, me));
  return {
    copy,
    mayChange,
    isSubscribed: me.device.push ? true : undefined,
    news: news.digest === known ? undefined : news,
  };
}
