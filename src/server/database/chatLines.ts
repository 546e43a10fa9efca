import type { ChatLine } from '../../live/requests.js';
import type { Database, Tables } from './schema.js';

/** Keeps a chat line for a seat's return, in place of any earlier one. */
export async function keepChatLine(database: Database, row: Tables['phrases']): Promise<void> {
  await database
    .insertInto('phrases')
    .values(row)
    .onConflict((conflict) => conflict.columns(['code', 'side']).doUpdateSet(row))
    .execute();
}

/** Gives the chat line that was kept for a seat, once. */
export async function takeChatLine(
  database: Database,
  code: string,
  side: number,
): Promise<ChatLine | undefined> {
  // There is seldom one, and looking costs less than deleting.
  const row = await database
    .selectFrom('phrases')
    .select('phrase')
    .where('code', '=', code)
    .where('side', '=', side)
    .executeTakeFirst();
  if (row) await database.deleteFrom('phrases').where('code', '=', code).where('side', '=', side).execute();
  return row?.phrase as ChatLine | undefined;
}
