import type { Refusal } from '../../live/internal.js';

/** Thrown to refuse a request for a reason that is not a rule of the game. */
export class Refused extends Error {
  readonly code: Refusal['code'];
  readonly retryAfterMs?: number;

  constructor(code: Refusal['code'], message: string, retryAfterMs?: number) {
    super(message);
    this.code = code;
    this.retryAfterMs = retryAfterMs;
  }
}

/** The one answer to a wrong code and to a wrong secret, so that neither tells anything. */
export function noSuchGame(): Refused {
  return new Refused(
    'no-such-game',
    'There is no such game. It may have expired, or the link may be mistyped or cut short.',
  );
}

/** Trouble on the server's side, which may soon pass. */
export function tryAgain(message: string): Refused {
  return new Refused('fault', message, 1000);
}
