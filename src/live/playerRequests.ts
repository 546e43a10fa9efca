// What a browser asks over HTTP: all that concerns a player rather than a move.
import * as v from 'valibot';
import { isCopyable, type Entry, type Position } from './copies.js';
import { code, count, name, parseMessage, playerId, secret, type Frozen } from './fields.js';
import type { Invitation, Refusal } from './replies.js';
import type { LiveState } from './state.js';

/** Where these are posted, under the site's own folder. */
export const PLAYER_PATH = 'player';
/** A file that says whether the site has our server. The built site's own copy says no. */
export const SERVER_PATH = 'server.json';
/** The most entries, or receipts, in one request or reply. */
export const MAX_ENTRIES = 250;
/** The most players that one request can ask about. */
export const MAX_IDS = 1000;

const entry = v.pipe(
  v.object({ key: v.string(), value: v.string() }),
  v.check((given) => isCopyable(given)),
);
const base64 = (length: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.regex(new RegExp(`^[\\w-]{${length}}=*$`)), v.maxLength(length + 2));
const subscription = v.object({
  endpoint: v.pipe(v.string(), v.maxLength(2000), v.url()),
  keys: v.object({ p256dh: base64(87), auth: base64(22) }),
});
const receipt = v.object({
  act: v.picklist(['drop', 'erase']),
  device: playerId,
  proof: v.pipe(v.string(), v.maxLength(100)),
});

const schema = v.variant('type', [
  // The browser proposes the secret, so that two tabs, or a request that is sent again, make one player.
  v.object({ type: v.literal('sign-up'), secret }),
  v.object({
    type: v.literal('sync'),
    /** Left out by a browser that wants only news of its games. */
    from: v.optional(v.object({ revision: count, digest: count })),
    writes: v.optional(v.pipe(v.array(entry), v.maxLength(MAX_ENTRIES))),
    /** The `digest` of the news that it has. */
    news: v.optional(count),
  }),
  v.object({ type: v.literal('glance'), code, secret: v.optional(secret) }),
  v.object({ type: v.literal('decline'), code, blocks: v.boolean() }),
  v.object({ type: v.literal('former-ids'), ids: v.pipe(v.array(playerId), v.maxLength(MAX_IDS)) }),
  v.object({ type: v.literal('unblock'), player: playerId }),
  v.object({ type: v.picklist(['devices', 'leave', 'erase', 'push-key']) }),
  v.object({ type: v.literal('drop'), device: playerId }),
  v.object({
    type: v.literal('repeat'),
    receipts: v.pipe(v.array(receipt), v.minLength(1), v.maxLength(MAX_ENTRIES)),
  }),
  v.object({ type: v.literal('offer-link'), name: v.optional(name) }),
  v.object({ type: v.picklist(['look-at-link', 'link']), code }),
  v.object({ type: v.literal('subscribe'), subscription }),
]);

/** What a browser can post. */
export type PlayerRequest = Frozen<v.InferOutput<typeof schema>>;
/** Where a browser's push service takes its notices. */
export type Subscription = v.InferOutput<typeof subscription>;

/** Checks a request that was posted. */
export const parsePlayerRequest = (message: unknown): PlayerRequest => parseMessage(schema, message);

/** The server's copy as it now is. */
export type CopyReply = Position & {
  /** What has changed since the browser's position, up to `revision`. */
  readonly entries: readonly Entry[];
  /** Whether later changes are still to be fetched. `digest` is that of the whole copy. */
  readonly hasMore: boolean;
  /** Present if the writes were taken, but for these keys, for which the copy has no room. */
  readonly refused?: readonly string[];
};

/** Enough of a player's live games to tell which have changed, and whom they have blocked. */
export type News = {
  readonly digest: number;
  readonly games: readonly { readonly code: string; readonly number: number; readonly isTimeUp: boolean }[];
  readonly blocked: readonly { readonly id: string; readonly name: string }[];
};

/** Linking makes two players one. For each id, this has the one that its player now goes by, or null if that is the asker. */
export type FormerIds = Readonly<Record<string, string | null>>;

/** One of a player's devices. */
export type Device = {
  readonly id: string;
  readonly name: string;
  readonly seenAt: number;
  readonly isThis: boolean;
};

/** The answer to a request. Which keys it has depends on the request. */
export type PlayerReply = {
  readonly refusal?: Refusal;
  readonly copy?: CopyReply;
  /** Left out if the browser has it already. */
  readonly news?: News;
  /** Whether anything can change without this browser: the player has another device, or a live game. */
  readonly mayChange?: boolean;
  /** Present if the server has somewhere to notify this device. */
  readonly isSubscribed?: true;
  readonly state?: LiveState;
  /** A game to which the player has been invited by name. */
  readonly invitation?: Invitation & { readonly number: number };
  readonly devices?: readonly Device[];
  /** What the server holds of the logbook. */
  readonly held?: { readonly entries: number; readonly bytes: number };
  readonly link?: { readonly code: string; readonly shortCode: string; readonly msLeft: number };
  /** Whose logbook a link leads to. */
  readonly owner?: {
    readonly name: string | null;
    readonly device: string;
    readonly isMe: boolean;
    /** Whether a game is under way between its owner and the one who asks. */
    readonly isPlayingMe: boolean;
  };
  /** Each lets whoever dropped a device, or erased its player, do so again after a restore, with no cookie. */
  readonly receipts?: readonly v.InferOutput<typeof receipt>[];
  readonly formerIds?: FormerIds;
  readonly pushKey?: string;
};
