import { Listeners } from '../domain/support/Listeners.js';
import {
  list,
  type List,
  type Phrase,
  type Value,
  type Values,
  type Written,
} from '../domain/support/phrase.js';
import { shipPhrase } from '../domain/views/shipPhrase.js';
import { ENGLISH, Language, type Catalogue } from './Language.js';
import { LANGUAGES, type LanguageTag } from './languages.js';
import { createElement, Fragment, useSyncExternalStore, type ReactNode } from 'react';

const listeners = new Listeners();
let current = { tag: 'en' as LanguageTag, language: ENGLISH };

/** Sets the language of every message from now on. */
export function speak(tag: LanguageTag, catalogue?: Catalogue): void {
  if (tag === current.tag) return;
  current = { tag, language: new Language(LANGUAGES[tag].locale ?? tag, catalogue) };
  listeners.notify();
}

const subscribe = (listener: () => void): (() => void) => listeners.add(listener);
const read = (): typeof current => current;

/** The current language. A memoised component that draws text calls this, to be redrawn when it changes. */
export function useLanguage(): typeof current {
  return useSyncExternalStore(subscribe, read, read);
}

/** The locale of that language, for `Intl`. */
export function locale(): string {
  return current.language.locale;
}

/** A message, a phrase or a list, in the player's language. Call it when drawing, never as a module loads. */
export function t<Text extends string>(message: Written<Text> | Phrase | List, values?: Values): string {
  return current.language.say(typeof message === 'string' ? { reason: message, values } : message);
}

/** What fills a gap in a message with markup. A function draws the tag of its name. */
type RichValues = Readonly<Record<string, Value | ReactNode | ((inside: ReactNode) => ReactNode)>>;

const together = (parts: unknown[]): ReactNode => createElement(Fragment, null, ...(parts as ReactNode[]));

/** A message with markup: `rich('Press <b>Start</b>.', { b: (text) => <b>{text}</b> })`. */
export function rich<Text extends string>(reason: Written<Text>, given: RichValues): ReactNode {
  const values = Object.entries(given).map(([name, value]) => [
    name,
    typeof value === 'function' ? (inside: unknown[]) => value(together(inside)) : value,
  ]);
  return together(current.language.parts({ reason, values: Object.fromEntries(values) }));
}

/** Whole sentences, one after another, less those that are false or missing. */
export function sentences(...items: (string | Phrase | false | null | undefined)[]): string {
  return t(list('sentences', items));
}

/** A ship's name in the player's language. */
export function shipName(ship: { readonly name: string }): string {
  return current.language.say(shipPhrase(ship));
}

/** A number as the player's language writes it, with so many decimals. */
export function formatNumber(value: number, decimals = 0, options?: Intl.NumberFormatOptions): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return current.language.number(value, { ...digits, ...options });
}

/** What an error or a refusal says: in the player's language if it gives its `reason`. */
export function messageOf(error: unknown): string {
  const { reason, values, message } = Object(error) as Partial<Phrase & Error>;
  return typeof reason === 'string' ? t({ reason, values }) : (message ?? String(error));
}
