import type { ErrorCode } from '../domain/index.js';
import type { Person, Phrase } from './requests.js';
import type { LiveState, LiveUpdate } from './state.js';

/** What anyone with a game's code may know of it. */
export type Invitation = Pick<LiveState, 'rules' | 'pace'> & {
  readonly from: Person;
  /** Whether it was sent to the one who asks, who may then decline it. */
  readonly isForMe: boolean;
};

/** Why the server would not do something. */
export type Refusal = {
  readonly code:
    | ErrorCode
    | 'outdated'
    | 'too-fast'
    | 'no-player'
    | 'dropped'
    | 'no-such-link'
    | 'no-such-game'
    | 'called-off'
    | 'full'
    | 'stale'
    | 'too-soon'
    | 'fault';
  readonly message: string;
  /** Present if the same request may succeed after so long. */
  readonly retryAfterMs?: number;
};

/** The answer to a request. Which keys it has depends on the request. */
export type Reply = {
  readonly refusal?: Refusal;
  readonly code?: string;
  readonly invitation?: Invitation;
  readonly update?: LiveUpdate;
};

/** What the server sends unasked. */
export type ServerEvents = {
  update(update: LiveUpdate): void;
  presence(isEnemyConnected: boolean): void;
  phrase(phrase: Phrase): void;
  /** To someone who waits for anyone: the code of their game. */
  paired(code: string): void;
};
