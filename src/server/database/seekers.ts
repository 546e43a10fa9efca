import type { SeatHolder, LiveGame } from '../referee/liveGame.js';
import { bannedIds } from './bans.js';
import { insertGame } from './games.js';
import type { Database, Tables } from './schema.js';

/** A game that two seekers have been given, and the sockets on which they wait. */
export type Pairing = { readonly code: string; readonly sockets: readonly string[] };

class TakenMeanwhile extends Error {}

/** Gives a socket a place in the queue, unless it has one. Gives the code of its game, once it has been paired. */
export async function addSeeker(
  database: Database,
  place: Pick<Tables['seekers'], 'socket' | 'server' | 'since'>,
  { person, player }: SeatHolder,
): Promise<string | null> {
  const { code } = await database
    .insertInto('seekers')
    .values({ ...place, person: JSON.stringify(person), player })
    .onConflict((conflict) => conflict.column('socket').doUpdateSet({ server: place.server }))
    .returning('code')
    .executeTakeFirstOrThrow();
  return code;
}

/** Takes a socket out of the queue. */
export async function removeSeeker(database: Database, socket: string): Promise<void> {
  await database.deleteFrom('seekers').where('socket', '=', socket).execute();
}

/** Forgets the seekers of servers that have stopped, and those who have been banned or erased. */
export async function removeLapsedSeekers(database: Database): Promise<void> {
  await database
    .deleteFrom('seekers')
    .where((row) =>
      row.or([
        row('server', 'not in', database.selectFrom('servers').select('id')),
        row('player', 'in', bannedIds(database)),
        row.not(row.exists(row.selectFrom('player_ids').select('id').whereRef('id', '=', 'seekers.player'))),
      ]),
    )
    .execute();
}

/** Pairs the two who have waited longest, if there are two. One player's tabs and devices count as one. */
export async function pairSeekers(
  database: Database,
  now: number,
  gameFor: (a: SeatHolder, b: SeatHolder) => LiveGame,
): Promise<Pairing | undefined> {
  const waiting = await database
    .selectFrom('seekers')
    .selectAll()
    .where('code', 'is', null)
    .orderBy('since')
    .execute();
  const second = waiting.find((other) => other.player !== waiting[0]!.player);
  if (!second) return undefined;
  const [a, b] = [waiting[0]!, second].map((row): SeatHolder => ({
    person: JSON.parse(row.person),
    player: row.player,
  })) as [SeatHolder, SeatHolder];

  try {
    return await database.transaction().execute(async (transaction) => {
      const code = await insertGame(transaction, gameFor(a, b), now);
      const sockets = [];
      // Always in the same order, or two servers could each wait for the other's row.
      for (const player of [a.player, b.player].sort()) {
        const taken = await transaction
          .updateTable('seekers')
          .set({ code })
          .where('player', '=', player)
          .where('code', 'is', null)
          .returning('socket')
          .execute();
        if (taken.length === 0) throw new TakenMeanwhile();
        sockets.push(...taken.map(({ socket }) => socket));
      }
      return { code, sockets };
    });
  } catch (error) {
    if (error instanceof TakenMeanwhile) return pairSeekers(database, now, gameFor);
    throw error;
  }
}
