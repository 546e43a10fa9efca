import { BattleshipsError, type ErrorCode } from '../domain/support/errors.js';
import type { Phrase } from '../domain/support/phrase.js';
import { ENGLISH } from './Language.js';

/** An error whose message may have plurals, cases or lists. The domain by itself fills only plain gaps. */
export function icuError(code: ErrorCode, message: string | Phrase): BattleshipsError {
  return new BattleshipsError(code, message, ENGLISH.say(message));
}

/** Refuses the input that is being read. Unlike the domain's `badInput`, it takes any ICU message. */
export function badInput(message: string | Phrase): never {
  throw icuError('invalid-input', message);
}
