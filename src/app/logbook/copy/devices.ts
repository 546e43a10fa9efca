import { phrase } from '../../../domain/support/phrase.js';
import type { PlayerReply } from '../../../live/playerRequests.js';
import type { Refusal } from '../../../live/replies.js';
import { turnNotificationsOff } from '../../online/notifications/notifications.js';
import { fault, post, postAsPlayer, setCopying } from '../../server/post.js';
import { changeSettings, readSettings } from '../../storage/settings.js';
import { wipe } from '../../storage/wipe.js';
import { betweenRounds, syncNow } from './syncing.js';

/** Makes a link by which another device can join this logbook, once the server has all of it. */
export async function offerLink(): Promise<PlayerReply> {
  const name = readSettings().name.trim() || undefined;
  const reply = await betweenRounds(() => postAsPlayer({ type: 'offer-link', name }));
  await syncNow();
  return reply;
}

/** Copies the logbook to the server again, after that was stopped. */
export async function resumeCopying(): Promise<Refusal | undefined> {
  setCopying(true);
  return (await syncNow()).refusal;
}

/** Joins this browser's logbook and live games to those that a link leads to. Gives the reason if it could not. */
export async function linkDevice(code: string): Promise<Refusal | undefined> {
  // The server drops this player's own copy, so all of it must be here first.
  const before = await syncNow();
  if (before.stage === 'behind') return before.refusal;
  const refusal = await betweenRounds(async () => {
    const { owner, refusal } = await postAsPlayer({ type: 'link', code });
    // The logbook that is joined keeps its name, even if this device chose its own later.
    if (owner?.name) changeSettings({ name: owner.name });
    return refusal;
  });
  if (refusal) return refusal;
  setCopying(true);
  await syncNow();
}

/** Deletes all that the server holds. The games stay in this browser, which stops copying them. */
export async function eraseCopy(): Promise<Refusal | undefined> {
  const { refusal } = await betweenRounds(() => post({ type: 'erase' }));
  if (refusal) return refusal;
  setCopying(false);
  await turnNotificationsOff();
  await syncNow();
}

/** Takes everything of the player's off this browser, once the server has all of it, and opens the first screen. */
export async function leaveComputer(): Promise<Refusal | undefined> {
  const before = await syncNow();
  if (before.stage === 'behind') return before.refusal;
  if (before.refused)
    return fault(phrase('The server has no room for all of this logbook. Export it first.'));
  return betweenRounds(async () => {
    const { refusal } = await post({ type: 'leave' });
    if (refusal) return refusal;
    await turnNotificationsOff();
    wipe();
  });
}
