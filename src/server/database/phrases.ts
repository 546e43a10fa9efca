import type { Phrase } from '../../live/internal.js';
import type { Database, Tables } from './schema.js';

/** Keeps a phrase for a seat's return, in place of any earlier one. */
export async function keepPhrase(database: Database, row: Tables['phrases']): Promise<void> {
  await database
    .insertInto('phrases')
    .values(row)
    .onConflict((conflict) => conflict.columns(['code', 'side']).doUpdateSet(row))
    .execute();
}

/** Gives the phrase that was kept for a seat, once. */
export async function takePhrase(
  database: Database,
  code: string,
  side: number,
): Promise<Phrase | undefined> {
  const row = await database
    .deleteFrom('phrases')
    .where('code', '=', code)
    .where('side', '=', side)
    .returning('phrase')
    .executeTakeFirst();
  return row?.phrase as Phrase | undefined;
}
