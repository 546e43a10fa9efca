import Bowser from 'bowser';
import { phrase } from '../../domain/support/phrase.js';
import type { PlayerReply, PlayerRequest } from '../../live/playerRequests.js';
import { unblock } from '../database/blocks.js';
import { offerLink } from '../database/deviceLinks.js';
import { addPlayer, identify, noteVisit, type Identity } from '../database/players.js';
import { noPlayer, Refused } from '../referee/Refused.js';
import type { Services } from '../services.js';
import { hashOfSecret } from './cookie.js';
import { link, listDevices, lookAtLink } from './devices.js';
import { formerIdsAmong } from './formerIds.js';
import { drop, erase, leave, repeat } from './revoking.js';
import { sync } from './sync.js';

/** The browser that posted a request. */
export type Visitor = {
  origin: string;
  address: string;
  /** From its cookie. */
  secret?: string;
  userAgent?: string;
  setCookie(secret: string | null): void;
};

/** Such as "Safari on iOS", for the list of a player's devices. */
function deviceName(userAgent?: string): string {
  const { browser, os } = Bowser.parse(userAgent?.slice(0, 300) || 'unknown');
  return `${browser.name || 'A browser'}${os.name ? ` on ${os.name}` : ''}`.slice(0, 40);
}

async function signUp(secret: string, { database, limits, now }: Services, visitor: Visitor): Promise<void> {
  await limits.count('players', visitor.address);
  await addPlayer(database, hashOfSecret(visitor.origin, secret), deviceName(visitor.userAgent), now());
  visitor.setCookie(secret);
}

async function answerKnown(
  request: PlayerRequest,
  me: Identity,
  services: Services,
  { address, origin }: Visitor,
): Promise<PlayerReply | void> {
  const { database, referee, notifier, now } = services;
  switch (request.type) {
    case 'sync':
      return sync(request, me, address, services);
    case 'glance':
      return referee.glance(request, me);
    case 'decline':
      return referee.decline(request.code, request.blocks, me);
    case 'former-ids':
      return { formerIds: await formerIdsAmong(database, request.ids, me) };
    case 'unblock':
      return unblock(database, me, request.player);
    case 'devices':
      return listDevices(me, services);
    case 'drop':
      return drop(request.device, me, services);
    case 'erase':
      return erase(me, services);
    case 'offer-link':
      return {
        ...(await listDevices(me, services)),
        link: await offerLink(database, me.device.id, request.name, now()),
      };
    case 'link':
      return link(request.code, me, address, services);
    case 'push-key':
      return { pushKey: notifier.publicKey };
    case 'subscribe':
      return notifier.subscribe(me.device.id, { ...request.subscription, origin });
  }
}

/** Carries out a request that was posted, or throws the reason why not. */
export async function answerPlayer(
  request: PlayerRequest,
  services: Services,
  visitor: Visitor,
): Promise<PlayerReply> {
  const { database, limits, now } = services;
  if (request.type === 'repeat') {
    await limits.count('requests', visitor.address);
    await repeat(request.receipts, services);
    return {};
  }
  const secretHash = visitor.secret && hashOfSecret(visitor.origin, visitor.secret);
  const found = secretHash ? await identify(database, secretHash) : undefined;
  const me = found === 'dropped' ? undefined : found;
  if (request.type === 'leave') {
    const reply = secretHash ? await leave(secretHash, me, services) : {};
    visitor.setCookie(null);
    return reply;
  }
  // A dropped device must be told so, or it would sign up afresh and send back what its player has deleted.
  if (found === 'dropped')
    throw new Refused('dropped', phrase('This device is no longer linked to a logbook.'));
  if (me) {
    await limits.count('requests', me.device.id);
    await noteVisit(database, me, now());
    visitor.setCookie(visitor.secret!);
  }
  if (request.type === 'look-at-link') return lookAtLink(request.code, me, visitor.address, services);
  if (me) return (await answerKnown(request, me, services, visitor)) ?? {};
  if (request.type !== 'sign-up') throw noPlayer();
  await signUp(request.secret, services, visitor);
  return {};
}
