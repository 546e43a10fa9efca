import { phrase, type Phrase } from '../domain/support/phrase.js';
import { ENGLISH } from '../languages/Language.js';

const ROUNDING = 1e-9;

/** A share as a whole percentage. Rounding never turns a near thing into a certainty. */
export function sharePhrase(share: number): Phrase {
  if (share > ROUNDING && share < 0.005) return phrase('under {share, number, percent}', { share: 0.01 });
  if (share >= 0.995 && share < 1 - ROUNDING) return phrase('over {share, number, percent}', { share: 0.99 });
  // Intl would write a minus before a zero that was rounded up from below.
  return phrase('{share, number, percent}', { share: Math.round(share * 100) / 100 || 0 });
}

/** A chance in words. A rough estimate says so, goes in steps of 5%, and claims no certainty. */
export function chancePhrase(chance: number, rough = false): Phrase {
  if (!rough || chance === 0) return sharePhrase(chance);
  if (chance < 0.05) return phrase('roughly {share, number, percent} or less', { share: 0.05 });
  return phrase('roughly {share, number, percent}', { share: Math.min(0.95, Math.round(chance * 20) / 20) });
}

/** `sharePhrase` in English. */
export function percent(share: number): string {
  return ENGLISH.say(sharePhrase(share));
}

/** `chancePhrase` in English. */
export function formatChance(chance: number, rough = false): string {
  return ENGLISH.say(chancePhrase(chance, rough));
}
