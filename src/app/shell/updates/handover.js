// Runs in the service worker. Taking over clears the old build's chunks from the cache, and any other tab still
// needs them. Only the worker can count the tabs: those of older builds do not announce themselves.

async function takeOverIfAlone(asker) {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const others = windows.filter(({ id, url }) => id !== asker.id && url.startsWith(self.registration.scope));
  if (others.length === 0) await self.skipWaiting();
  else asker.postMessage('other-tabs-open');
}

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone(event.source));
});
