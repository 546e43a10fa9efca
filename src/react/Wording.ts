import { createContext, type Context } from 'react';
import { inEnglish, type Phrase } from '../domain/support/phrase.js';

/** Puts a phrase into some language. Text stays as it is. */
export type Say = (value: Phrase | string) => string;

/** How the components below it word their messages. The default is English, which needs no ICU library. */
export const Wording: Context<Say> = createContext<Say>((value) =>
  typeof value === 'string' ? value : inEnglish(value),
);
