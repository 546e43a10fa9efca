import { formatToParts, IntlMessageFormat, type Formatters } from 'intl-messageformat';
import { phrase, type List, type Phrase, type Value } from '../domain/support/phrase.js';

/** One language's ICU messages, by their English. */
export type Catalogue = Readonly<Record<string, string>>;

/** A phrase whose values may be anything. A function among them is given the parts inside the tag of its name. */
type RichPhrase = { readonly reason: string; readonly values?: Readonly<Record<string, unknown>> };

const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
const OPENS_WITH_ISOLATE = /^\P{L}*\u2068/u;

function once<T>(kept: Map<string, T>, key: string, make: () => T): T {
  if (!kept.has(key)) kept.set(key, make());
  return kept.get(key)!;
}

/** Puts phrases into one language. A message that its catalogue lacks is said in English. */
export class Language {
  /** The locale for `Intl`. */
  readonly locale: string;
  readonly isRightToLeft: boolean;
  readonly #catalogue: Catalogue;
  readonly #parsed = new Map<string, Parameters<typeof formatToParts>[0]>();
  readonly #said = new Map<string, string>();
  readonly #made = new Map<string, unknown>();
  readonly #formatters: Formatters = {
    getNumberFormat: (_, options) => this.#intl(Intl.NumberFormat, options as Intl.NumberFormatOptions),
    getDateTimeFormat: (_, options) => this.#intl(Intl.DateTimeFormat, options),
    getPluralRules: (_, options) => this.#intl(Intl.PluralRules, options),
  };

  constructor(locale: string, catalogue: Catalogue = {}) {
    this.locale = locale;
    this.isRightToLeft = locale.startsWith('ar');
    this.#catalogue = catalogue;
  }

  /** A phrase or a list as text. Text stays as it is. */
  say(value: Value): string {
    if (typeof value !== 'object') return String(value);
    if ('items' in value) return this.#join(value);
    const { reason, values } = value;
    const say = (): string => this.parts(value).join('');
    // Most messages have no gaps, and every drawing of a screen asks for them again.
    return values ? say() : once(this.#said, reason, say);
  }

  /** A phrase as a list of pieces: text, and any values that are not text, such as React elements. */
  parts({ reason, values = {} }: RichPhrase): unknown[] {
    // The library's class is not made, since that loads `Intl`'s data on numbers, which the first screen can do without.
    const message = once(this.#parsed, reason, () => {
      const text = Object.hasOwn(this.#catalogue, reason) && this.#catalogue[reason];
      return IntlMessageFormat.__parse!(text || reason.split(' // ')[0]!);
    });
    // The library throws for a missing value. A gap that is left empty is better than a screen that crashes.
    const wrapped = new Proxy({}, { has: () => true, get: (_, name: string) => this.#wrap(values[name]) });
    const parts = formatToParts<unknown>(
      message,
      this.locale,
      this.#formatters,
      IntlMessageFormat.formats,
      wrapped,
    );
    return parts.map(({ value }) => this.#unwrap(value));
  }

  /** A number as this language writes it. */
  number(value: number, options?: Intl.NumberFormatOptions): string {
    return this.#intl(Intl.NumberFormat, options).format(value);
  }

  /**
   * The library hands an object back untouched, so text goes in as a `String` object and is isolated as it comes out.
   * Text that was isolated beforehand would match no case of a `select`.
   */
  #wrap(value: unknown): unknown {
    if (typeof value === 'string') return new String(value);
    if (typeof value !== 'function') return value;
    return (inside: unknown[]) => value(inside.map((part) => this.#unwrap(part)));
  }

  #unwrap(part: unknown): unknown {
    if (typeof part === 'string') return part;
    return this.#place(part instanceof String ? part.valueOf() : part);
  }

  /** A value in its gap. Text that may run the other way is isolated, or it would reorder its neighbours. */
  #place(value: unknown): unknown {
    if (typeof value === 'string') {
      // Text that begins with an isolate may have no letter of its own to take a direction from, so give it one.
      if (this.isRightToLeft && OPENS_WITH_ISOLATE.test(value)) return `\u2067${value}\u2069`;
      return value && (this.isRightToLeft || RIGHT_TO_LEFT.test(value)) ? `\u2068${value}\u2069` : value;
    }
    const isSaid = typeof value === 'object' && value && ('reason' in value || 'items' in value);
    return isSaid ? this.say(value as Phrase | List) : value;
  }

  #join({ joined, items }: List): string {
    // Chinese and Japanese put no space between sentences.
    if (joined === 'sentences')
      return items.map((item) => this.say(item)).join(/^(zh|ja)/.test(this.locale) ? '' : ' ');
    const texts = items.map((item) => String(this.#place(item)));
    // Intl has no list without a last "and" in most languages.
    if (joined === 'commas') return texts.join(this.say(phrase(',  // between items')));
    if (joined === 'semicolons') return texts.join(this.say(phrase(';  // between items')));
    const type = joined === 'or' ? 'disjunction' : 'conjunction';
    return this.#intl(Intl.ListFormat, { type }).format(texts);
  }

  /** One of `Intl`'s formatters for this language. They are slow to make, so all messages share them. */
  #intl<Options, T>(Formatter: new (locale: string, options?: Options) => T, options?: Options): T {
    const key = `${Formatter.name} ${JSON.stringify(options)}`;
    return once(this.#made, key, () => new Formatter(this.locale, options)) as T;
  }
}

/** The language of the library's own messages, and of the site until another is chosen. */
export const ENGLISH: Language = /* @__PURE__ */ new Language('en-GB');
