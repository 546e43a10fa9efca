import { phrase, type Phrase, type Values } from '../../domain/support/phrase.js';
import { ENGLISH } from '../../languages/Language.js';
import type { Refusal } from '../../live/replies.js';

/** Thrown to refuse a request for a reason that is not a rule of the game. */
export class Refused extends Error {
  readonly code: Refusal['code'];
  readonly reason?: string;
  readonly values?: Values;
  readonly retryAfterMs?: number;

  /** A message that only a programmer can meet is plain text, and is not translated. */
  constructor(code: Refusal['code'], message: Phrase | string, retryAfterMs?: number) {
    super(typeof message === 'string' ? message : ENGLISH.say(message));
    this.code = code;
    this.retryAfterMs = retryAfterMs;
    if (typeof message === 'string') return;
    this.reason = message.reason;
    this.values = message.values;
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
