// Syncs the logbook's copy and the list of live games with the server, for as long as the page is open. One
// exchange with the server is called a round, and rounds never overlap.
import { phrase } from '../../../domain/support/phrase.js';
import type { Refusal } from '../../../live/replies.js';
import { storedAdvice } from '../../adviser/storedAdvice.js';
import { allSummaries } from '../../games/storage/games.js';
import { tellOfLossesOnTime } from '../../online/lossesOnTime.js';
import { renewNotifications } from '../../online/notifications/notifications.js';
import { takeNews, unlistedSeats, waitingGames } from '../../online/seats/liveGames.js';
import { learnFormerIds } from '../../online/seats/rivals.js';
import { puzzles } from '../../puzzles/puzzles.js';
import { hasServer } from '../../server/hasServer.js';
import { isCopying, NO_ANSWER, repeatRevocations, signUp } from '../../server/post.js';
import { onSyncRequest } from '../../server/syncRequests.js';
import { raiseNotice } from '../../shell/notices.js';
import { setWaiting, showBadge } from '../../shell/waitingGames.js';
import { browserState } from '../../storage/browserState.js';
import { subscribeToStorage } from '../../storage/SafeStorage.js';
import { Store, useStore } from '../../support/Store.js';
import { hasChangesToSend, syncLogbook, type Synced } from './syncLogbook.js';

/** A change is sent after `SOON_MS`, but at least `GAP_MS` after the last one was sent. */
const SOON_MS = 300;
const GAP_MS = 2000;
/** How often a page in view asks for news, if there can be any, or tries again. */
const POLL_MS = 10_000;
/**
 * Drops of devices and erasures are resent at most this often, and after any round that had no answer: see
 * `repeatRevocations`.
 */
const REPEAT_MS = 60_000;

/** How the copy stands. It is 'unneeded' until there is something worth keeping, and 'behind' if the last try failed. */
export type CopyStatus = {
  readonly stage: 'unknown' | 'static' | 'unneeded' | 'off' | 'kept' | 'behind';
  /** Whether the server knows this browser. */
  readonly isPlayer?: boolean;
  readonly refusal?: Refusal;
  /** How many values the server has no room for. */
  readonly refused?: number;
};

const status = new Store<CopyStatus>({ stage: 'unknown' });
let mayChange = false;
let repeatAt = 0;
let rounds: Promise<unknown> = Promise.resolve();

function isWorthKeeping(): boolean {
  const hasPlayed =
    allSummaries().some(({ shots, result }) => shots || result) ||
    puzzles.all().some(({ sheets, solve }) => Object.keys(sheets).length > 0 || solve) ||
    !!storedAdvice.latest()?.answers.length;
  return (isCopying() && hasPlayed) || unlistedSeats().length > 0;
}

async function syncAsPlayer(): Promise<Synced> {
  const synced = await syncLogbook();
  if (synced.refusal?.code !== 'no-player' || !isWorthKeeping()) return synced;
  const refusal = await signUp();
  return refusal ? { refusal } : syncLogbook();
}

async function round(): Promise<CopyStatus> {
  const isServed = status.get().stage !== 'static' && (await hasServer());
  if (!isServed) return isServed === false ? { stage: 'static' } : { stage: 'behind', refusal: NO_ANSWER };
  if (Date.now() >= repeatAt && (await repeatRevocations())) repeatAt = Date.now() + REPEAT_MS;
  const synced = await syncAsPlayer();
  const { refusal, refused, news } = synced;
  if (news) await takeNews(news);
  if (!refusal) await learnFormerIds(!!news);
  const isUnanswered = !!refusal && refusal.code !== 'no-player';
  if (isUnanswered) repeatAt = 0;
  mayChange = isUnanswered || !!synced.mayChange || unlistedSeats().length > 0;
  if (!refusal) void renewNotifications(!synced.isSubscribed).catch(() => {});
  if (!isCopying()) return { stage: 'off', isPlayer: isUnanswered ? status.get().isPlayer : !refusal };
  if (refusal)
    return refusal.code === 'no-player' && !isWorthKeeping()
      ? { stage: 'unneeded' }
      : { stage: 'behind', refusal };
  if (refused)
    raiseNotice(
      phrase('The server’s copy has no room for some of your logbook. All of it is still in this browser.'),
    );
  browserState.copiedAt.set(Date.now());
  return { stage: 'kept', isPlayer: true, refused };
}

/** Does some work between rounds, so that none sends or stores anything meanwhile. */
export function betweenRounds<T>(work: () => Promise<T>): Promise<T> {
  const done = rounds.then(work);
  rounds = done.catch(() => {});
  return done;
}

/** Runs a round after any that is under way, and gives how the copy then stands. */
export function syncNow(): Promise<CopyStatus> {
  return betweenRounds(async () => {
    status.set(await round());
    // Redraw the badge, as the service worker may have changed it.
    showBadge();
    return status.get();
  });
}

const showWaiting = (): void => setWaiting(waitingGames());

/** Whether a change in this browser is worth a round. After a failure the next try is left to the poll. */
function needsRound(): boolean {
  const { stage, refused } = status.get();
  if (stage === 'unneeded') return isWorthKeeping();
  return stage === 'kept' && !refused && hasChangesToSend();
}

/** Starts syncing with the server. Call it once, as the page loads. */
export function startSyncing(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let lastAt = -Infinity;
  async function sendChanges(): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    if (!(await betweenRounds(async () => needsRound()))) return;
    lastAt = performance.now();
    await syncNow();
  }
  subscribeToStorage(() => {
    showWaiting();
    timer ??= setTimeout(sendChanges, Math.max(SOON_MS, lastAt + GAP_MS - performance.now()));
  });
  document.addEventListener('visibilitychange', () => void (document.hidden ? sendChanges() : syncNow()));
  addEventListener('online', syncNow);
  onSyncRequest(() => void syncNow());
  async function poll(): Promise<void> {
    const { stage, refused } = status.get();
    if (!document.hidden && (mayChange || stage === 'behind' || refused)) await syncNow();
    setTimeout(poll, POLL_MS);
  }
  showWaiting();
  tellOfLossesOnTime();
  void syncNow().then(() => setTimeout(poll, POLL_MS));
}

/** How the copy stands, kept up to date. */
export function useCopyStatus(): CopyStatus {
  return useStore(status);
}
