// The site says who it is by a cookie. A program has a token, which it sends in its socket's first packet.
import type { Socket } from 'socket.io';
import { parseMessage, secret as secretSchema } from '../../live/fields.js';
import { addPlayer, noteVisit } from '../database/players.js';
import type { Caller } from '../referee/Referee.js';
import { noPlayer, Refused } from '../referee/Refused.js';
import type { Services } from '../services.js';
import { hashOfSecret, originOf, secretIn } from './cookie.js';

/** A cookie is hashed with its origin, and a token with this word, so that neither can be used as the other. */
const TOKEN = 'token';

/** Whether a socket came with a token, in which case any cookie is ignored. */
export const hasToken = ({ handshake }: Socket): boolean => handshake.auth.token !== undefined;

/** What is stored of the token or the cookie that a socket came with, if it came with either. */
export function secretHashOf(socket: Socket): string | undefined {
  const { token } = socket.handshake.auth;
  if (hasToken(socket)) return typeof token === 'string' ? hashOfSecret(TOKEN, token) : undefined;
  const secret = secretIn(socket.request);
  return secret && hashOfSecret(originOf(socket.request)!, secret);
}

/** Refuses a page on another origin, unless it has a token and the operator has allowed that origin. */
export async function checkOrigin(
  socket: Socket,
  caller: Caller,
  { allowedOrigins }: Services,
): Promise<void> {
  const { origin, host } = socket.request.headers;
  if (origin === undefined || origin.split('//')[1] === host) return;
  if (caller.isProgram) {
    if (allowedOrigins?.includes(origin)) return;
    throw new Refused(
      'not-allowed',
      'This server does not allow pages on this origin. Its operator can add one with --allow-origin.',
    );
  }
  // Behind a proxy that changes Host, the site looks foreign too. This refusal has it sign up, which no other page can.
  if (!(await caller.identify())) throw noPlayer();
}

/** The answer to a program whose token is nobody's. */
export function noSuchToken(): Refused {
  return new Refused(
    'no-player',
    'This server does not know that token. Its player may have been erased. Connect with no token to get a new one.',
  );
}

/** Makes a player of a new token, or checks an old one and keeps it from expiring. */
export async function greet(
  socket: Socket,
  isNew: boolean,
  caller: Caller,
  services: Services,
): Promise<void> {
  const { database, now } = services;
  if (!caller.isProgram) throw noPlayer();
  parseMessage(secretSchema, socket.handshake.auth.token);
  if (isNew) {
    await caller.count('players');
    await addPlayer(database, secretHashOf(socket)!, 'A program', now());
  }
  const me = await caller.identify();
  if (!me) throw noSuchToken();
  await noteVisit(database, me, now());
}
