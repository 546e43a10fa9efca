import type { ErrorCode } from '../domain/support/errors.js';
import type { Values } from '../domain/support/phrase.js';
import type { Person } from './fields.js';
import type { ChatLine } from './requests.js';
import type { SpectatorView, SpectatorUpdate } from './spectatorView.js';
import type { LiveState, LiveUpdate } from './state.js';
import type { ListedTournament, Role, TournamentView, TypedName } from './tournaments/view.js';

/** What anyone with a game's code may know of it. */
export type Invitation = Pick<LiveState, 'rules' | 'pace'> & {
  readonly from: Person;
  /** Whether it was sent to the one who asks, who may then decline it. */
  readonly isForMe: boolean;
};

/** Why the server would not do something. */
export type Refusal = {
  readonly code: ErrorCode;
  /** In English. */
  readonly message: string;
  /** The message before it was put into English, if it is one that a player may meet. */
  readonly reason?: string;
  /** What fills the gaps of `reason`. */
  readonly values?: Values;
  /** Present if the same request may succeed after so long. */
  readonly retryAfterMs?: number;
};

/** The answer to a request. Which keys it has depends on the request. */
export type Reply = {
  readonly refusal?: Refusal;
  readonly code?: string;
  readonly invitation?: Invitation;
  readonly update?: LiveUpdate;
  readonly spectatorView?: SpectatorView;
  readonly tournament?: TournamentView;
  readonly role?: Role;
  readonly names?: readonly TypedName[];
  readonly tournaments?: readonly ListedTournament[];
};

/** What the server sends unasked. */
export type ServerEvents = {
  update(update: LiveUpdate): void;
  presence(isEnemyConnected: boolean, spectators: number): void;
  'spectator-update'(update: SpectatorUpdate): void;
  tournament(tournament: TournamentView): void;
  phrase(line: ChatLine): void;
  /** To someone who waits for anyone: the code of their game. */
  paired(code: string): void;
};
