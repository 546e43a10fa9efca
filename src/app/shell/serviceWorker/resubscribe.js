// Runs in the service worker. When the browser changes its subscription, the server hears of it with no page open.
// Should that fail, the next visit tells it: see notifications.ts.
import { PLAYER_PATH } from '../../../live/playerRequests.js';
import { PROTOCOL } from '../../../live/protocol.js';

async function post(request) {
  const response = await fetch(PLAYER_PATH, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ version: PROTOCOL, ...request }),
  });
  return response.json();
}

async function resubscribe() {
  const { pushKey } = await post({ type: 'push-key' });
  if (!pushKey) return;
  // This gives the new subscription, if the browser has made one already.
  const subscription = await self.registration.pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: pushKey,
  });
  await post({ type: 'subscribe', subscription });
}

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(resubscribe()));
