import type { Catalogue } from '../languages/Language.js';
import type { CatalogueLoader } from '../languages/usePageLanguage.js';
import type { OwnScript } from './OwnScript.js';

/** Loads catalogues from beside a script. Each is a script too, which another origin may load from any static host. */
export function catalogueBeside(script: OwnScript): CatalogueLoader {
  return (tag) =>
    new Promise((resolve, reject) => {
      if (tag === 'en') return resolve({});
      const carrier: HTMLScriptElement & { catalogue?: Catalogue } = document.createElement('script');
      carrier.src = script.trusted(new URL(`languages/${tag}.js`, script.address).href);
      carrier.nonce = script.nonce;
      carrier.onload = carrier.onerror = (): void => {
        carrier.remove();
        if (carrier.catalogue) resolve(carrier.catalogue);
        else reject(new Error(`${carrier.src} did not load.`));
      };
      document.head.append(carrier);
    });
}
