import type { ErrorCode } from '../domain/index.js';
import type { Person, Phrase } from './requests.js';
import type { LiveState, LiveUpdate } from './state.js';

/** What anyone with a game's code may know of it. */
export type Invitation = Pick<LiveState, 'rules' | 'pace'> & { readonly from: Person };

/** Why the server would not do something. */
export type Refusal = {
  readonly code:
    | ErrorCode
    | 'outdated'
    | 'too-fast'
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

/** Enough of a game to tell whether it has changed, or can be claimed. */
export type Checked = Pick<LiveState, 'number' | 'msLeft'>;

/** The answer to a request. Which keys it has depends on the request. */
export type Reply = {
  readonly refusal?: Refusal;
  readonly code?: string;
  readonly invitation?: Invitation;
  readonly state?: LiveState;
  readonly update?: LiveUpdate;
  /** For each seat that was asked after, in order. Null means that there is no such game. */
  readonly checked?: readonly (Checked | null)[];
};

/** What the server sends unasked. */
export type ServerEvents = {
  update(update: LiveUpdate): void;
  presence(isEnemyConnected: boolean): void;
  phrase(phrase: Phrase): void;
  /** To someone who waits for anyone: the code of their game. */
  paired(code: string): void;
};
