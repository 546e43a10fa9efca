// Every small value that is stored outside the collections. None is exported, merged or copied to the server.
import type { FormerIds, News } from '../../live/playerRequests.js';
import type { Refusal } from '../../live/replies.js';
import { parseJson } from '../support/parseJson.js';
import { randomHex } from '../support/randomHex.js';
import { privateStorage, tabStorage, type SafeStorage } from './SafeStorage.js';

/** One stored value. Setting null removes it. */
type Stored<T> = { get(): T; set(value: T | null): void };

const text = <T extends string>(key: string, storage: SafeStorage = privateStorage): Stored<T | null> => ({
  get: () => storage.get(key) as T | null,
  set: (value) => storage.set(key, value),
});

const flag = (key: string): Stored<boolean> => ({
  get: () => !!privateStorage.get(key),
  set: (isOn) => privateStorage.set(key, isOn ? 'yes' : null),
});

const json = <T>(key: string, otherwise: T): Stored<T> => ({
  get: () => (parseJson(privateStorage.get(key) ?? '') as T | undefined) ?? otherwise,
  set: (value) => privateStorage.set(key, value === null ? null : JSON.stringify(value)),
});

/** A place in the queue for a stranger. */
export type StoredPlace = {
  /** When the player took it, when they last pressed anything, and when a tab last showed that it was open. */
  readonly since: number;
  readonly activeAt: number;
  readonly renewedAt: number;
  /** The game that the player is called to. */
  readonly code?: string;
  /** Why it was lost. This is kept until it is dismissed, so that every tab can say so. */
  readonly ended?: 'missed' | 'away' | 'other-game' | Refusal;
};

/** What this browser remembers about itself and the server. */
export const browserState = {
  /** Tells this browser from the player's others. Read it with `deviceId`. */
  device: text<string>('device'),
  /** Whether the site had our server when it was last asked. */
  hasServer: text<'yes' | 'no'>('has-server'),
  /** What our server last answered for `server.json`. Read it with `useClub`. */
  serverSaid: json<Record<string, unknown> | null>('server-said', null),
  /** The secret that was offered at sign-up, kept until the server's cookie is known to work. */
  proposedSecret: text<string>('proposed'),
  /** How far this device's clock is behind the server's. */
  clockBehindMs: json<number>('clock', 0),
  /** Whether copying the logbook to the server has been turned off. */
  isNotCopying: flag('not-copying'),
  /** How far the player has got with the notice that their games are copied. */
  copyNotice: text<'seen' | 'dismissed'>('copy-notice'),
  /** When the logbook was last copied, or 0. */
  copiedAt: json<number>('copied-at', 0),
  /** What the server's copy holds, as `Ledger` writes it. */
  ledger: text<string>('ledger'),
  /** The digest of the last news of live games, or 0. */
  newsDigest: json<number>('news', 0),
  /** The players whose invitations are blocked. */
  blocked: json<News['blocked']>('blocked', []),
  /** Which of the ids in the logbook belong to one person. */
  formerIds: json<FormerIds>('former-ids', {}),
  /** The codes of the games in which this device had a seat until it was dropped. */
  lostSeats: json<readonly string[]>('lost-seats', []),
  /** The id of the tournament that the player is in. */
  tournament: text<string>('tournament'),
  /** The player's place in the queue, as `QueuePlace` writes it. */
  queue: json<StoredPlace | null>('queue', null),
  /** The address of this browser's push subscription. */
  pushEndpoint: text<string>('push'),
  /** Whether notifications have been offered, which is done only once. */
  wasPushOffered: flag('push-offered'),
  /** Whether firing with one tap has been offered, which is done only once. */
  wasOneTapOffered: flag('one-tap-offered'),
  /** Whether the player has moved in a game with weapons, and so has been taught them. */
  knowsWeapons: flag('knows-weapons'),
  /** The text in the form that opens a puzzle, for this tab alone. */
  typedPuzzle: text<string>('typed-puzzle', tabStorage),
};

/** This browser's id among the player's devices. It is made when it is first needed. */
export function deviceId(): string {
  if (!browserState.device.get()) browserState.device.set(randomHex(4));
  return browserState.device.get()!;
}
