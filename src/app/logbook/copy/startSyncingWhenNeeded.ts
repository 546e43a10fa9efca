import { hasServer } from '../../server/hasServer.js';
import { post } from '../../server/post.js';

/** Whether the server has nothing for this browser. One whose storage was cleared may still have its cookie. */
async function isUnknownToServer(): Promise<boolean> {
  const isServed = await hasServer();
  if (!isServed) return isServed === false;
  return (await post({ type: 'sync' })).refusal?.code === 'no-player';
}

/**
 * Starts syncing with the server. A newcomer on the first screen has nothing to send or to fetch, so for them it
 * starts only when they go to another screen, or another tab stores something.
 */
export async function startSyncingWhenNeeded(isNewcomer: boolean): Promise<void> {
  if (isNewcomer && /^#?\/?$/.test(location.hash))
    await new Promise((start) => {
      for (const type of ['hashchange', 'storage']) addEventListener(type, start, { once: true });
      void isUnknownToServer().then((isUnknown) => isUnknown || start(null));
    });
  (await import('./syncing.js')).startSyncing();
}
