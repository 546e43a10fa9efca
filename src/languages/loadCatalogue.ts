import type { Catalogue } from './Language.js';
import type { LanguageTag } from './languages.js';

// Each import is written out in full, so that any bundler gives each catalogue its own chunk.
const CATALOGUES: Record<Exclude<LanguageTag, 'en'>, () => Promise<{ default: Catalogue }>> = {
  es: () => import(/* webpackChunkName: "language-es" */ './catalogues/es.json'),
  fr: () => import(/* webpackChunkName: "language-fr" */ './catalogues/fr.json'),
  de: () => import(/* webpackChunkName: "language-de" */ './catalogues/de.json'),
  'pt-BR': () => import(/* webpackChunkName: "language-pt" */ './catalogues/pt-BR.json'),
  ru: () => import(/* webpackChunkName: "language-ru" */ './catalogues/ru.json'),
  'zh-Hans': () => import(/* webpackChunkName: "language-zh" */ './catalogues/zh-Hans.json'),
  ja: () => import(/* webpackChunkName: "language-ja" */ './catalogues/ja.json'),
  ar: () => import(/* webpackChunkName: "language-ar" */ './catalogues/ar.json'),
};

/** Fetches one language's messages. English has none but those in the code. */
export async function loadCatalogue(tag: LanguageTag): Promise<Catalogue> {
  return tag === 'en' ? {} : (await CATALOGUES[tag]()).default;
}
