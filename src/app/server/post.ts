import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { ENGLISH } from '../../languages/Language.js';
import { MAX_ENTRIES, PLAYER_PATH, type PlayerReply, type PlayerRequest } from '../../live/playerRequests.js';
import type { Refusal } from '../../live/replies.js';
import { PROTOCOL } from '../../live/protocol.js';
import { dismissNotice, renewNotice } from '../shell/notices.js';
import { browserState } from '../storage/browserState.js';
import { randomHex } from '../support/randomHex.js';
import { loseSeats } from './liveSeats.js';
import { keepReceipts, keptReceipts } from './receipts.js';
import { learnServerTime } from './serverTime.js';

const DROPPED = phrase('This device is no longer linked to a logbook.');
const PATIENCE_MS = 15_000;
/** Browsers finish a request after its page has closed only if it is under 64 kB. */
const KEEPALIVE_CHARACTERS = 20_000;

/** Trouble that the page has found, in the form of the server's refusals. */
export const fault = (problem: Phrase): Refusal => ({
  code: 'fault',
  message: ENGLISH.say(problem),
  ...problem,
});

/** Stands for a reply that never came. */
export const NO_ANSWER: Refusal = fault(phrase('The server did not answer. Try again.'));

/** Whether the logbook is to be copied. It is not once the copy has been deleted, or this device dropped. */
export const isCopying = (): boolean => !browserState.isNotCopying.get();

/** Turns the copying on or off. */
export function setCopying(on: boolean): void {
  browserState.isNotCopying.set(!on);
  if (on) dismissNotice(DROPPED);
}

async function send(request: PlayerRequest): Promise<PlayerReply> {
  const body = JSON.stringify({ version: PROTOCOL, ...request });
  try {
    const response = await fetch(PLAYER_PATH, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body,
      keepalive: body.length < KEEPALIVE_CHARACTERS,
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    learnServerTime(response);
    // The site has been moved to a static host.
    if ([404, 405].includes(response.status)) browserState.hasServer.set(null);
    return await response.json();
  } catch {
    return { refusal: NO_ANSWER };
  }
}

/**
 * Asks the server something. If this device turns out to have been dropped, it stops copying, gives up its seats
 * and its cookie, and asks again as a stranger.
 */
export async function post(request: PlayerRequest): Promise<PlayerReply> {
  const reply = await send(request);
  if (reply.receipts) keepReceipts(reply.receipts);
  // The cookie works, so the secret that was proposed for it need not be where a script can read it.
  if (
    !reply.refusal &&
    !['sign-up', 'look-at-link'].includes(request.type) &&
    browserState.proposedSecret.get()
  )
    browserState.proposedSecret.set(null);
  if (reply.refusal?.code !== 'dropped') return reply;
  // The device that deleted the copy has stopped copying already, and needs no telling.
  if (isCopying()) renewNotice(DROPPED);
  setCopying(false);
  loseSeats();
  browserState.proposedSecret.set(null);
  const left = await send({ type: 'leave' });
  return left.refusal ? left : send(request);
}

/** Resends this browser's drops and erasures, in case a restore undid them. Returns whether the server answered. */
export async function repeatRevocations(): Promise<boolean> {
  for (const left = keptReceipts(); left.length > 0;)
    if ((await send({ type: 'repeat', receipts: left.splice(0, MAX_ENTRIES) })).refusal) return false;
  return true;
}

/** Makes this browser a player's device, unless it is one. Gives the reason if it could not. */
export async function signUp(): Promise<Refusal | undefined> {
  if (!browserState.proposedSecret.get()) browserState.proposedSecret.set(randomHex(16));
  const { refusal } = await post({ type: 'sign-up', secret: browserState.proposedSecret.get()! });
  if (!refusal) await post({ type: 'sync' });
  return refusal;
}

/** Asks the server something that only a player can, and so signs up first if need be. */
export async function postAsPlayer(request: PlayerRequest): Promise<PlayerReply> {
  const reply = await post(request);
  if (reply.refusal?.code !== 'no-player') return reply;
  const refusal = await signUp();
  return refusal ? { refusal } : post(request);
}
