// What other folders need from this one, and the package does not promise.
export { list, type Phrase, phrase } from '../domain/internal.js';
export {
  formatNumber,
  locale,
  messageOf,
  rich,
  sentences,
  shipName,
  speak,
  t,
  useLanguage,
} from './current.js';
export { bestLanguage, LANGUAGE_TAGS, LANGUAGES, type LanguageTag } from './languages.js';
export { loadCatalogue } from './loadCatalogue.js';
export { type CatalogueLoader, usePageLanguage } from './usePageLanguage.js';
