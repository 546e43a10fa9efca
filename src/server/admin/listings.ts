import { bannedIds } from '../database/bans.js';
import type { Database } from '../database/schema.js';
import type { Tournament } from '../tournaments/tournament.js';
import { namesById, readable, tournamentsIn } from './names.js';

/** A player as the operator sees them. `name` is the first of `names`, and `seenAt` is right to the hour. */
export type PlayerListing = {
  readonly kind: 'player';
  readonly id: string;
  readonly name: string | null;
  readonly names: readonly string[];
  readonly isBanned: boolean;
  readonly seenAt: string;
};

/** A tournament as the operator sees it. `host` is an id that the commands take. */
export type TournamentListing = {
  readonly kind: 'tournament';
  readonly id: string;
  readonly title: string;
  readonly code: string;
  readonly stage: Tournament['stage'];
  readonly host: string | null;
  readonly entrants: number;
};

/** What a search finds. */
export type Listing = PlayerListing | TournamentListing;

/** Each player and all of their ids, the latest seen first. They are listed under the oldest. */
export async function listPlayers(
  database: Database,
  now: number,
): Promise<{ ids: string[]; listing: PlayerListing }[]> {
  const namesOf = await namesById(database, now);
  const banned = new Set((await bannedIds(database).execute()).map(({ id }) => id));
  const rows = await database
    .selectFrom('players')
    .innerJoin('player_ids', 'player', 'players.id')
    .select(['player', 'player_ids.id', 'seen_at'])
    .orderBy('seen_at', 'desc')
    .orderBy('made_at')
    .orderBy('player_ids.id')
    .execute();
  const players = new Map<string, { ids: string[]; seenAt: string }>();
  for (const { player, id, seen_at } of rows)
    players.set(player, {
      ids: [...(players.get(player)?.ids ?? []), id],
      seenAt: new Date(seen_at).toISOString(),
    });
  return [...players.values()].map(({ ids, seenAt }) => {
    const names = readable(ids.flatMap((id) => [...(namesOf.get(id) ?? [])]));
    const isBanned = ids.some((id) => banned.has(id));
    return { ids, listing: { kind: 'player', id: ids[0]!, name: names[0] ?? null, names, isBanned, seenAt } };
  });
}

/** What the operator is shown of a tournament. */
export function tournamentListing(
  id: string,
  { title, code, stage, host, entrants }: Tournament,
): TournamentListing {
  const present = entrants.filter(({ attendance }) => attendance !== 'removed');
  return { kind: 'tournament', id, title, code, stage, host, entrants: present.length };
}

/** Text without case, accents or invisible characters, none of which the operator can be expected to match. */
const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/\s+/g, ' ')
    .toUpperCase();

/** The players and tournaments whose name or title holds this text, or whose id or code it is. */
export async function search(database: Database, text: string, now: number): Promise<Listing[]> {
  const wanted = plain(text).trim();
  const matches = (names: readonly string[], ids: readonly string[]): boolean =>
    !wanted || names.some((name) => plain(name).includes(wanted)) || ids.some((id) => plain(id) === wanted);
  const found: Listing[] = (await listPlayers(database, now))
    .filter(({ ids, listing }) => matches(listing.names, ids))
    .map(({ listing }) => listing);
  for await (const [id, tournament] of tournamentsIn(database, now))
    if (matches([tournament.title], [id, tournament.code])) found.push(tournamentListing(id, tournament));
  return found;
}
