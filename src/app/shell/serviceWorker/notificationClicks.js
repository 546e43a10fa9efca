// Runs in the service worker. It shows the game whose notice was pressed, in a window that is open if there is one.
// The page's side is in answerWorker.ts.
import { siteWindows } from './windows.js';

/** A frozen tab does not answer, and Firefox lets a press focus a window for only a second. */
const ANSWER_MS = 300;
const START_MS = 15_000;

/** Sends a window to the game that was last pressed, until one has got there. */
let lead;

/** Gives a window's answer, or undefined if none comes in time. */
function ask(client, question, patienceMs) {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
    setTimeout(resolve, patienceMs);
    client.postMessage(question, [port2]);
  }).finally(() => port1.close());
}

/** A window's `url` is the one that it was loaded at, so only the window knows where it is now. */
async function bestWindow(hash) {
  const windows = await siteWindows();
  const hashes = await Promise.all(windows.map((each) => ask(each, { type: 'where' }, ANSWER_MS)));
  return windows[hashes.indexOf(hash)] ?? windows[0];
}

async function open(hash) {
  let leadHere;
  const arrival = new Promise((resolve) => {
    lead = leadHere = (client) => ask(client, { type: 'go', hash }, START_MS).then(resolve);
    setTimeout(resolve, START_MS);
  });
  const focused = await (await bestWindow(hash))?.focus().catch(() => undefined);
  if (focused) void leadHere(focused);
  else await self.clients.openWindow(`${self.registration.scope}${hash}`);
  await arrival;
  if (lead === leadHere) lead = undefined;
}

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(`#/live/${event.notification.tag}`));
});

// When a press starts the app, iOS may open its first screen whatever address was asked for.
self.addEventListener('message', ({ data, source }) => {
  if (data === 'started') void lead?.(source);
});
