// Runs in the service worker. On a domain that is a CNAME, Safari cuts a cookie to seven days unless it has seen a
// navigation to that domain answered by the network. So the navigation is sent on, while the page comes from the cache.
import { isThePage, siteWindows } from './windows.js';

const isSafarisEngine = () => /AppleWebKit(?!.*Chrome\/)/.test(self.navigator.userAgent);

async function sendOn(navigation) {
  // Fetch this very request: a new request for the same address would not count as a navigation.
  await (await fetch(navigation)).body?.cancel();
  // A page that reached the server before this navigation did has a short-lived cookie, and must renew it.
  for (const each of await siteWindows()) each.postMessage({ type: 'renew-cookie' });
}

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (isSafarisEngine() && request.mode === 'navigate' && isThePage(request.url))
    event.waitUntil(sendOn(request).catch(() => {}));
});
