import { phrase, type Phrase, type Values } from '../../domain/support/phrase.js';
import { ENGLISH } from '../../languages/Language.js';
import type { Refusal } from '../../live/replies.js';

/** Thrown to refuse a request for a reason that is not a rule of the game. */
export class Refused extends Error {
  readonly code: Refusal['code'];
  readonly reason: string;
  readonly values?: Values;
  readonly retryAfterMs?: number;

  constructor(code: Refusal['code'], message: Phrase, retryAfterMs?: number) {
    super(ENGLISH.say(message));
    this.code = code;
    this.reason = message.reason;
    this.values = message.values;
    this.retryAfterMs = retryAfterMs;
  }
}

/** The answer to a browser that is nobody's device. It then signs up, and asks again. */
export function noPlayer(): Refused {
  return new Refused(
    'no-player',
    phrase('This browser did not send its cookie. Allow cookies for this site, and try again.'),
  );
}

/** The one answer to a wrong code and to someone else's game, so that neither tells anything. */
export function noSuchGame(): Refused {
  return new Refused(
    'no-such-game',
    phrase('There is no such game. It may have expired, or the link may be mistyped or cut short.'),
  );
}

/** Trouble on the server's side, which may soon pass. */
export function tryAgain(message: Phrase): Refused {
  return new Refused('fault', message, 1000);
}
