/** A language that the site and the widgets speak. */
export type LanguageTag = 'en' | 'es' | 'fr' | 'de' | 'pt-BR' | 'ru' | 'zh-Hans' | 'ja' | 'ar';

/** Each language's own name, and its locale for `Intl` where that is not its tag. */
export const LANGUAGES: Readonly<Record<LanguageTag, { name: string; locale?: string }>> = {
  en: { name: 'English', locale: 'en-GB' },
  es: { name: 'Español' },
  fr: { name: 'Français' },
  de: { name: 'Deutsch' },
  'pt-BR': { name: 'Português' },
  ru: { name: 'Русский' },
  'zh-Hans': { name: '简体中文' },
  ja: { name: '日本語' },
  // Use Latin digits, as the boards do.
  ar: { name: 'العربية', locale: 'ar-u-nu-latn' },
};

/** The keys of `LANGUAGES`. */
export const LANGUAGE_TAGS = Object.keys(LANGUAGES) as LanguageTag[];

const baseOf = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0]!;

/** The first of these languages that we speak, whatever its region, or else English. */
export function bestLanguage(wanted: readonly string[]): LanguageTag {
  return wanted.flatMap((tag) => LANGUAGE_TAGS.find((ours) => baseOf(ours) === baseOf(tag)) ?? [])[0] ?? 'en';
}
