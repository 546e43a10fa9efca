import { phrase } from '../../domain/internal.js';
import {
  hashOfEntry,
  MAX_ENTRIES,
  sizeOfEntry,
  type CopyReply,
  type Entry,
  type Position,
} from '../../live/internal.js';
import { tryAgain } from '../referee/Refused.js';
import type { Database, Tables } from './schema.js';

const MOST_BYTES = 20_000_000;
const MOST_ENTRIES = 50_000;
const PAGE_CHARACTERS = 500_000;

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
  const rows = await database
    .selectFrom('logbooks')
    .select(['key', 'value', 'revision'])
    .where('player', '=', player)
    .where('revision', '>', since)
    .orderBy('revision')
    .limit(MAX_ENTRIES)
    .execute();
  let characters = 0;
  const page = rows.filter(({ value }) => (characters += value.length) <= PAGE_CHARACTERS);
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
      bytes: totals.bytes + sizeOfEntry(entry) - (old ? sizeOfEntry(old) : 0),
    };
    if (next.bytes > MOST_BYTES || next.entries > MOST_ENTRIES) continue;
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
  if (totals.bytes > before.bytes) await allow(totals.bytes - before.bytes);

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
