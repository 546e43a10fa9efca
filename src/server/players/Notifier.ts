import { setTimeout as sleep } from 'node:timers/promises';
import { badInput } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import { findGame } from '../database/games.js';
import type { Database } from '../database/schema.js';
import { forgetPush, pushesOf, setPush, type Push } from '../database/subscriptions.js';
import { isInSight } from '../database/watchers.js';
import type { Games } from '../referee/Games.js';
import type { LiveGame, SideNumber } from '../referee/liveGame.js';
import type { Rooms } from '../referee/Rooms.js';
import { noticeFor, type Notice } from './notices.js';
import { PushSender, type PushKeys } from './PushSender.js';

/** The push services of Chrome, Firefox, Safari and Edge. The server can be made to call nothing else. */
const PUSH_ORIGINS =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|[\w.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;
const KEPT_SECONDS = 7 * 86_400;

type NotifierOptions = {
  database: Database;
  games: Games;
  rooms: Rooms;
  keys: PushKeys;
  pushOrigin?: string;
  now(): number;
  log(line: string): void;
  track(work: Promise<unknown>): unknown;
};

/** Tells players who are not looking that a game needs them. No move waits for it. */
export class Notifier {
  readonly #options: NotifierOptions;
  readonly #sender: PushSender;
  readonly #stopped = new AbortController();

  constructor(options: NotifierOptions) {
    this.#options = options;
    this.#sender = new PushSender(options.keys);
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
    this.#sender.stop();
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
        const waitSeconds = await this.#send(device, push, { ...notice, code }, game);
        if (waitSeconds === undefined) return;
        await sleep(1000 * waitSeconds, null, { signal: this.#stopped.signal }).catch(() => {});
        const isStillTrue =
          !this.#stopped.signal.aborted && (await findGame(database, code, now()))?.number === game.number;
        if (isStillTrue) await this.#send(device, push, { ...notice, code }, game);
      }),
    );
  }

  /** Gives the seconds after which to try again, if that might help. */
  async #send(
    device: string,
    push: Push,
    notice: Notice & { code: string },
    { deadline }: LiveGame,
  ): Promise<number | undefined> {
    const { database, log, now } = this.#options;
    // A call to act is of no use once the time for it is up.
    const seconds = notice.isOver || deadline === null ? KEPT_SECONDS : Math.floor((deadline - now()) / 1000);
    if (seconds < 0 || this.#stopped.signal.aborted) return undefined;
    const { isGone, problem, retrySeconds } = await this.#sender.send(push, {
      text: JSON.stringify(notice),
      topic: notice.code,
      seconds: Math.min(seconds, KEPT_SECONDS),
      isUrgent: !notice.isOver,
    });
    if (isGone) await forgetPush(database, device, push);
    if (problem && !this.#stopped.signal.aborted) log(`not notified: ${problem}`);
    return retrySeconds;
  }
}
