// Runs in the service worker. It shows what the server pushes.
import { ENGLISH, Language } from '../../../languages/Language.js';
import { nameInLocale } from '../../games/drawnWords.js';

/** The language that the site last spoke on this device: see keptCatalogues.ts. */
async function siteLanguage() {
  const kept = await (await self.caches.match('current', { cacheName: 'languages' }))?.json();
  return kept ? new Language(kept.tag, kept.catalogue) : ENGLISH;
}

async function show({ title, body, code, isOver }) {
  const language = await siteLanguage();
  if (body.values?.name) body.values.name = nameInLocale(body.values.name, language.locale);
  const earlier = await self.registration.getNotifications();
  // Close this game's last notification. Other systems replace one that has the same tag, but iOS does not.
  for (const notice of earlier) if (notice.tag === code) notice.close();
  await self.registration.showNotification(language.say(title), {
    body: language.say(body),
    tag: code,
    renotify: true,
    icon: 'icon.png',
    data: { isOver },
  });
  const otherGames = new Set(
    earlier.filter(({ tag, data }) => tag !== code && !data?.isOver).map(({ tag }) => tag),
  );
  await self.navigator.setAppBadge?.(otherGames.size + (isOver ? 0 : 1));
}

self.addEventListener('push', (event) => event.waitUntil(show(event.data.json())));
