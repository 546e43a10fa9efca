import { useEffect, useState, useSyncExternalStore } from 'react';
import { speak, useLanguage } from './current.js';
import type { Catalogue } from './Language.js';
import { bestLanguage, type LanguageTag } from './languages.js';

/** Fetches one language's messages. */
export type CatalogueLoader = (tag: LanguageTag) => Promise<Catalogue>;

function watchPage(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['lang'] });
  return () => observer.disconnect();
}

const languageOfPage = (): LanguageTag => bestLanguage([document.documentElement.lang]);

/** Follows the page's `lang`. Returns false on a server, and until the first catalogue has loaded or failed. */
export function usePageLanguage(load: CatalogueLoader): boolean {
  const wanted = useSyncExternalStore(watchPage, languageOfPage, () => undefined);
  const { tag } = useLanguage();
  const [isReady, setReady] = useState(false);
  if (wanted === tag && !isReady) setReady(true);
  useEffect(() => {
    if (!wanted || wanted === tag) return;
    load(wanted).then(
      (catalogue) => languageOfPage() === wanted && speak(wanted, catalogue),
      () => setReady(true),
    );
  }, [load, wanted, tag]);
  return isReady;
}
