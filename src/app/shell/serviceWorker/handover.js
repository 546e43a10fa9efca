// Runs in the service worker. Taking over clears the old build's chunks from the cache, and any other tab still
// needs them. So the new build takes over only if the tab that asks is the only one open.

async function takeOverIfAlone(asker) {
  const windows = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const others = windows.filter(({ id, url }) => id !== asker.id && url.startsWith(self.registration.scope));
  if (others.length === 0) await self.skipWaiting();
  else asker.postMessage('other-tabs-open');
}

self.addEventListener('message', (event) => {
  if (event.data === 'take-over') event.waitUntil(takeOverIfAlone(event.source));
});
