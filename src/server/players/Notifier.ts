import { setTimeout as sleep } from 'node:timers/promises';
import { generateRequestDetails } from 'web-push';
import { badInput, phrase } from '../../domain/internal.js';
import { findGame } from '../database/games.js';
import type { Database } from '../database/schema.js';
import { pushesOf, setPush, type Push } from '../database/subscriptions.js';
import { isInSight } from '../database/watchers.js';
import type { Games } from '../referee/Games.js';
import type { LiveGame, SideNumber } from '../referee/liveGame.js';
import type { Rooms } from '../referee/Rooms.js';
import { noticeFor, type Notice } from './notices.js';

/** The push services of Chrome, Firefox, Safari and Edge. The server can be made to call nothing else. */
const PUSH_ORIGINS =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|[\w.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
const PATIENCE_MS = 10_000;
const KEPT_SECONDS = 7 * 86_400;
const LONGEST_WAIT_SECONDS = 60;
const GONE = [404, 410];

type NotifierOptions = {
  database: Database;
  games: Games;
  rooms: Rooms;
  keys: { publicKey: string; privateKey: string };
  pushOrigin?: string;
  now(): number;
  log(line: string): void;
  track(work: Promise<unknown>): unknown;
};

/** Tells players who are not looking that a game needs them. No move waits for it. */
export class Notifier {
  readonly #options: NotifierOptions;
  readonly #stopped = new AbortController();

  constructor(options: NotifierOptions) {
    this.#options = options;
    options.games.onChange((code, game, before) => {
      for (const side of [0, 1] as const)
        if (!options.rooms.isInSightHere(code, side)) options.track(this.#tell(code, side, game, before));
    });
  }

  /** The key that browsers subscribe with. */
  get publicKey(): string {
    return this.#options.keys.publicKey;
  }

  /** Sets where a device is notified. */
  async subscribe(device: string, push: Push): Promise<void> {
    const { origin } = new URL(push.endpoint);
    if (!PUSH_ORIGINS.test(origin) && origin !== this.#options.pushOrigin)
      badInput(phrase('This browser’s push service is not one that the server knows.'));
    await setPush(this.#options.database, device, push);
  }

  /** Gives up on whatever is being sent. */
  stop(): void {
    this.#stopped.abort();
  }

  async #tell(code: string, side: SideNumber, game: LiveGame, before?: LiveGame): Promise<void> {
    const { database, now } = this.#options;
    const player = game.sides[side] ? game.sides[side].player : game.invited;
    const notice = noticeFor(side, game, before);
    if (!player || !notice) return;
    const pushes = await pushesOf(database, player);
    if (pushes.length === 0 || (await isInSight(database, code, side))) return;
    await Promise.all(
      pushes.map(async ({ device, push }) => {
        const waitSeconds = await this.#send(device, push, { ...notice, code });
        if (waitSeconds === undefined) return;
        await sleep(1000 * waitSeconds, null, { signal: this.#stopped.signal }).catch(() => {});
        const isStillTrue =
          !this.#stopped.signal.aborted && (await findGame(database, code, now()))?.number === game.number;
        if (isStillTrue) await this.#send(device, push, { ...notice, code });
      }),
    );
  }

  /** Gives the seconds after which to try again, if that might help. */
  async #send(device: string, push: Push, notice: Notice & { code: string }): Promise<number | undefined> {
    const { database, keys, log } = this.#options;
    try {
      // The topic has the service replace a game's notice that it has not delivered yet.
      const { headers, body } = generateRequestDetails(push, JSON.stringify(notice), {
        vapidDetails: { ...keys, subject: push.origin.replace(/^http:/, 'https:') },
        topic: notice.code,
        TTL: KEPT_SECONDS,
      });
      const signal = AbortSignal.any([this.#stopped.signal, AbortSignal.timeout(PATIENCE_MS)]);
      const response = await fetch(push.endpoint, {
        method: 'POST',
        headers,
        body: new Uint8Array(body),
        redirect: 'error',
        signal,
      });
      await response.body?.cancel();
      if (GONE.includes(response.status)) return void (await setPush(database, device, null));
      if (response.ok) return undefined;
      log(`not notified: the push service answered ${response.status}`);
      const mayPass = response.status === 429 || response.status >= 500;
      return mayPass
        ? Math.min(Number(response.headers.get('retry-after')) || 5, LONGEST_WAIT_SECONDS)
        : undefined;
    } catch (error) {
      // Only the kind is logged, for a message could hold the address, which is as good as a secret.
      if (!this.#stopped.signal.aborted) log(`not notified: ${(error as Error).name}`);
      return undefined;
    }
  }
}
