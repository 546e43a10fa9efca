import type { PlayerReply } from '../../../live/playerRequests.js';
import { isCopying, NO_ANSWER, post } from '../../server/post.js';
import { browserState } from '../../storage/browserState.js';
import { Ledger } from './Ledger.js';

/** How a round went. `refused` counts the values that the server has no room for. */
export type Synced = Pick<PlayerReply, 'refusal' | 'news' | 'mayChange' | 'isSubscribed'> & {
  readonly refused?: number;
};

/** Whether there is anything here that the server's copy lacks. */
export function hasChangesToSend(): boolean {
  const { changes, isAll } = new Ledger().changes();
  return isCopying() && (changes.length > 0 || !isAll);
}

/** Brings this browser and the server's copy into step, and fetches news of the player's live games. */
export async function syncLogbook(): Promise<Synced> {
  const known = browserState.newsDigest.get() || undefined;
  if (!isCopying()) return post({ type: 'sync', news: known });
  const ledger = new Ledger();
  let synced: Synced | undefined;
  let hasMore = false;
  let wasReset = false;
  // Each pass sends a batch of changes or fetches one, until neither side has any left.
  for (;;) {
    const { changes, isAll } = hasMore ? { changes: [], isAll: false } : ledger.changes();
    if (synced && isAll && changes.length === 0) break;
    const writes = changes.map(({ key, value }) => ({ key, value }));
    const reply = await post({
      type: 'sync',
      from: ledger.position,
      writes,
      news: synced?.news?.digest ?? known,
    });
    const { copy, refusal, mayChange, isSubscribed } = reply;
    if (!copy || !isCopying()) return { refusal: refusal ?? NO_ANSWER };
    synced = { mayChange, isSubscribed, news: reply.news ?? synced?.news };
    if (copy.refused) ledger.sent(changes, copy.refused, copy.revision);
    else ledger.take(copy.entries, copy.revision);
    hasMore = copy.hasMore;
    // The server is new, or was restored, or this device has been linked to another logbook.
    if (!hasMore && copy.digest !== ledger.position.digest) {
      if (wasReset) return { refusal: NO_ANSWER };
      ledger.reset();
      hasMore = wasReset = true;
    }
    ledger.save();
  }
  ledger.save();
  return { ...synced, refused: ledger.refused.size };
}
