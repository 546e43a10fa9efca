import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import type { ChatLine } from '../../live/requests.js';

const WORDS: Record<ChatLine, Phrase> = {
  'Good luck': phrase('Good luck // said to the other player'),
  'Nice shot': phrase('Nice shot // said to the other player'),
  'That was close': phrase('That was close // said to the other player'),
  Oops: phrase('Oops // said to the other player'),
  'Well played': phrase('Well played // said to the other player'),
  'Thank you': phrase('Thank you // said to the other player'),
};

/** A chat line in the reader's language. One that only a newer server has is shown as it came. */
export function wordsFor(said: ChatLine | undefined): string {
  return said && Object.hasOwn(WORDS, said) ? t(WORDS[said]) : (said ?? '');
}
