// The service worker does not cache every language. A chosen language is cached here, for offline play.
import type { Catalogue } from '../../languages/Language.js';
import type { LanguageTag } from '../../languages/languages.js';
import { loadCatalogue } from '../../languages/loadCatalogue.js';

type Kept = { tag: LanguageTag; build: string; catalogue: Catalogue };

/** Where the browser refuses, as over plain HTTP, nothing is kept. */
async function withCache<T>(work: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await work(await caches.open('languages'));
  } catch {
    return undefined;
  }
}

/** A language's messages. Offline, it falls back on an earlier build's. Notifications use the same cache. */
export async function catalogueOf(tag: LanguageTag, build: string): Promise<Catalogue> {
  let kept = await withCache<Kept | undefined>(async (cache) => (await cache.match(tag))?.json());
  if (kept?.build !== build) {
    try {
      kept = { tag, build, catalogue: await loadCatalogue(tag) };
    } catch (error) {
      if (!kept) throw error;
    }
  }
  const text = JSON.stringify(kept);
  void withCache((cache) => Promise.all([tag, 'current'].map((key) => cache.put(key, new Response(text)))));
  return kept!.catalogue;
}
