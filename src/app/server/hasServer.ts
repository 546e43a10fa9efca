import { SERVER_PATH } from '../../live/playerRequests.js';
import { browserState } from '../storage/browserState.js';

/** Ask again this often, so that a page that stays open for days still hears of the operator's changes. */
const ASK_AGAIN_MS = 600_000;

let askAgainAt = 0;

async function readServerFile(): Promise<void> {
  const response = await fetch(SERVER_PATH, { cache: 'no-cache' }).catch(() => undefined);
  if (!response || response.status >= 500) return;
  const says = await response.json().catch(() => undefined);
  if (says?.hasServer) askAgainAt = Date.now() + ASK_AGAIN_MS;
  // Once the site is known to have a server, ignore any other answer, which may be a proxy's error page. If the
  // server has really gone, `send` in post.ts finds that out.
  else if (browserState.hasServer.get() === 'yes') return;
  browserState.serverSaid.set(says?.hasServer ? says : null);
  browserState.hasServer.set(says?.hasServer ? 'yes' : 'no');
}

/** Whether the site has our server, or undefined if that cannot be found out now. It also keeps `useClub` up to date. */
export async function hasServer(): Promise<boolean | undefined> {
  if (!location.protocol.startsWith('http')) return false;
  if (browserState.hasServer.get() !== 'yes') await readServerFile();
  else if (Date.now() >= askAgainAt) void readServerFile();
  const known = browserState.hasServer.get();
  return known ? known === 'yes' : undefined;
}
