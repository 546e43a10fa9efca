// Runs in the service worker. It shows what the server pushes, and opens that game at a press.
import { ENGLISH, Language } from '../../../domain/internal.js';

/** The language that the site last spoke on this device: see keptCatalogues.ts. */
async function siteLanguage() {
  const kept = await (await self.caches.match('current', { cacheName: 'languages' }))?.json();
  return kept ? new Language(kept.tag, kept.catalogue) : ENGLISH;
}

async function show({ title, body, code, isOver }) {
  const language = await siteLanguage();
  // The tag has a game's notice replace its last one.
  await self.registration.showNotification(language.say(title), {
    body: language.say(body),
    tag: code,
    renotify: true,
    icon: 'icon.png',
    data: { isOver },
  });
  const shown = await self.registration.getNotifications();
  await self.navigator.setAppBadge?.(shown.filter(({ data }) => !data.isOver).length);
}

async function open(code) {
  const address = `${self.registration.scope}#/live/${code}`;
  const windows = await self.clients.matchAll({ type: 'window' });
  const showing = windows.find(({ url }) => url === address);
  await (showing ? showing.focus() : self.clients.openWindow(address));
}

self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(open(event.notification.tag));
});
