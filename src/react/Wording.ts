import { createContext, type Context } from 'react';
import type { List, Phrase } from '../domain/support/phrase.js';
import { ENGLISH } from '../languages/Language.js';

/** Puts a phrase or a list into some language. */
export type Say = (value: Phrase | List) => string;

/** How the components below it say their own words. It is in English unless another way is provided. */
export const Wording: Context<Say> = createContext<Say>((value) => ENGLISH.say(value));
