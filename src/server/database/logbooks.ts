import { sql } from 'kysely';
import { phrase } from '../../domain/support/phrase.js';
import { hashOfEntry, sizeOfEntry, type Entry, type Position } from '../../live/copies.js';
import { MAX_ENTRIES, type CopyReply } from '../../live/playerRequests.js';
import { tryAgain } from '../referee/Refused.js';
import type { Database, Tables } from './schema.js';

const MOST_BYTES = 20_000_000;
const MOST_ENTRIES = 50_000;
const PAGE_BYTES = 500_000;
/** What a row and its two index entries take, however little is in it. */
const ROW_BYTES = 200;
const LONG_KEY = 100;

/**
 * What an entry adds to a logbook's total. A key is stored again in an index, where a long one can take a page to
 * itself. The totals are stored, so a change here needs a migration.
 */
function roomFor(entry: Entry): number {
  return sizeOfEntry(entry) + (entry.key.length > LONG_KEY ? 5 * entry.key.length : 0);
}

type Totals = Pick<Tables['players'], 'revision' | 'digest' | 'entries' | 'bytes'>;

/** The revision and the totals of a player's logbook. */
export function totalsOf(database: Database, player: string): Promise<Totals> {
  return database
    .selectFrom('players')
    .select(['revision', 'digest', 'entries', 'bytes'])
    .where('id', '=', player)
    .executeTakeFirstOrThrow(() => tryAgain(phrase('This logbook has just been moved or deleted.')));
}

/** The first page of what has changed in a logbook since a revision. */
export async function readLogbook(database: Database, player: string, since: number): Promise<CopyReply> {
  const changed = database
    .selectFrom('logbooks')
    .where('player', '=', player)
    .where('revision', '>', since)
    .orderBy('revision');
  // The sizes come first, so that no more is fetched than will be sent.
  const sizes = await changed
    .select(['revision', sql<number>`octet_length(key) + octet_length(value)`.as('size')])
    .limit(MAX_ENTRIES)
    .execute();
  let bytes = 0;
  const last = sizes.filter(({ size }) => (bytes += size) <= PAGE_BYTES).at(-1);
  const page = last
    ? await changed.select(['key', 'value', 'revision']).where('revision', '<=', last.revision).execute()
    : [];
  // The totals are read last, so that a write between the two reads shows as more to fetch.
  const latest = await totalsOf(database, player);
  const revision = page.at(-1)?.revision ?? Math.min(since, latest.revision);
  const entries = page.map(({ key, value }) => ({ key, value }));
  return { revision, digest: latest.digest, entries, hasMore: revision < latest.revision };
}

/** The entries that fit in a logbook, each with its revision, and the totals once they are in. */
function fitted(
  writes: readonly Entry[],
  replaced: readonly Entry[],
  before: Totals,
): [(Entry & { revision: number })[], Totals] {
  const rows = [];
  let totals = before;
  for (const entry of new Map(writes.map((each) => [each.key, each])).values()) {
    const old = replaced.find(({ key }) => key === entry.key);
    const next = {
      revision: totals.revision + 1,
      digest: totals.digest + hashOfEntry(entry) - (old ? hashOfEntry(old) : 0),
      entries: totals.entries + (old ? 0 : 1),
      bytes: totals.bytes + roomFor(entry) - (old ? roomFor(old) : 0),
    };
    // A logbook that is already past its quota can still change what it holds.
    if (next.bytes > Math.max(MOST_BYTES, totals.bytes) || next.entries > MOST_ENTRIES) continue;
    rows.push({ ...entry, revision: next.revision });
    totals = next;
  }
  return [rows, totals];
}

/**
 * Stores entries if the logbook is still where the browser read it, and otherwise gives nothing.
 * `allow` is told how many bytes it will grow by, and may refuse.
 */
export async function writeLogbook(
  database: Database,
  player: string,
  { from, writes }: { from: Position; writes: readonly Entry[] },
  allow: (growth: number) => Promise<void>,
): Promise<CopyReply | undefined> {
  const before = await totalsOf(database, player);
  if (before.revision !== from.revision || before.digest !== from.digest) return undefined;
  const keys = writes.map(({ key }) => key);
  const replaced = await database
    .selectFrom('logbooks')
    .select(['key', 'value'])
    .where('player', '=', player)
    .where('key', 'in', keys)
    .execute();
  const [rows, totals] = fitted(writes, replaced, before);
  const growth = totals.bytes - before.bytes + ROW_BYTES * (totals.entries - before.entries);
  if (growth > 0) await allow(growth);

  return database.transaction().execute(async (transaction) => {
    const { numUpdatedRows } = await transaction
      .updateTable('players')
      .set(totals)
      .where('id', '=', player)
      .where('revision', '=', before.revision)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return undefined;
    if (rows.length > 0)
      await transaction
        .insertInto('logbooks')
        .values(rows.map((row) => ({ ...row, player })))
        .onConflict((conflict) =>
          conflict
            .columns(['player', 'key'])
            .doUpdateSet(({ ref }) => ({ value: ref('excluded.value'), revision: ref('excluded.revision') })),
        )
        .execute();
    const refused = keys.filter((key) => !rows.some((row) => row.key === key));
    return { revision: totals.revision, digest: totals.digest, entries: [], hasMore: false, refused };
  });
}
