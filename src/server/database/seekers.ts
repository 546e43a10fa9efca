import type { Person } from '../../live/internal.js';
import type { LiveGame } from '../liveGame.js';
import { insertGame } from './games.js';
import type { Database } from './schema.js';

/** Someone who is waiting asks again every second. After this long without, they are taken to have gone. */
const GONE_AFTER_MS = 4000;
const FORGOTTEN_AFTER_MS = 600_000;

/** Someone who will play anyone. */
export type Seeker = { readonly person: Person; readonly secretHash: string };

class TakenMeanwhile extends Error {}

/** Notes that someone is waiting. Gives the code of their game, if they have been paired or can be now. */
export async function seek(
  database: Database,
  me: Seeker,
  now: number,
  makeGame: (other: Seeker) => Promise<LiveGame>,
): Promise<string | undefined> {
  const seen = { person: JSON.stringify(me.person), seen_at: now };
  const { code } = await database
    .insertInto('seekers')
    .values({ secret_hash: me.secretHash, ...seen })
    .onConflict((conflict) => conflict.column('secret_hash').doUpdateSet(seen))
    .returning('code')
    .executeTakeFirstOrThrow();
  if (code) return code;

  const other = await database
    .selectFrom('seekers')
    .selectAll()
    .where('code', 'is', null)
    .where('secret_hash', '!=', me.secretHash)
    .where('seen_at', '>', now - GONE_AFTER_MS)
    .limit(1)
    .executeTakeFirst();
  if (!other) return undefined;
  const game = await makeGame({ person: JSON.parse(other.person), secretHash: other.secret_hash });

  try {
    return await database.transaction().execute(async (transaction) => {
      const made = await insertGame(transaction, game, now);
      // Always in the same order, or two who have picked each other would each wait for the other's row.
      for (const hash of [me.secretHash, other.secret_hash].sort()) {
        const taken = await transaction
          .updateTable('seekers')
          .set({ code: made })
          .where('secret_hash', '=', hash)
          .where('code', 'is', null)
          .executeTakeFirstOrThrow();
        if (taken.numUpdatedRows < 1) throw new TakenMeanwhile();
      }
      return made;
    });
  } catch (error) {
    if (error instanceof TakenMeanwhile) return undefined;
    throw error;
  }
}

/** Takes someone off the list, unless they have been paired. */
export async function stopSeeking(database: Database, secretHash: string): Promise<void> {
  await database
    .deleteFrom('seekers')
    .where('secret_hash', '=', secretHash)
    .where('code', 'is', null)
    .execute();
}

/** Forgets those who left long ago. */
export async function forgetSeekers(database: Database, now: number): Promise<void> {
  await database
    .deleteFrom('seekers')
    .where('seen_at', '<', now - FORGOTTEN_AFTER_MS)
    .execute();
}
