import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import type { CHAT_LINES } from '../../live/requests.js';

/** What one player can say to the other, as it travels. */
export type SetPhrase = (typeof CHAT_LINES)[number];

const WORDS: Record<SetPhrase, Phrase> = {
  'Good luck': phrase('Good luck // said to the other player'),
  'Nice shot': phrase('Nice shot // said to the other player'),
  'That was close': phrase('That was close // said to the other player'),
  Oops: phrase('Oops // said to the other player'),
  'Well played': phrase('Well played // said to the other player'),
  'Thank you': phrase('Thank you // said to the other player'),
};

/** A set phrase in the reader's language. One that only a newer server has is shown as it came. */
export function wordsFor(said: SetPhrase | undefined): string {
  return said && Object.hasOwn(WORDS, said) ? t(WORDS[said]) : (said ?? '');
}
