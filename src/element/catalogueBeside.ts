import type { Catalogue } from '../languages/Language.js';
import type { CatalogueLoader } from '../languages/usePageLanguage.js';
import type { OwnScript } from './OwnScript.js';

/**
 * Loads catalogues from the folder beside a script. They are scripts and not JSON, because another origin may load
 * a script without CORS headers.
 */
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
