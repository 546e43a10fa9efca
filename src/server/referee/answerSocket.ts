import type { Socket } from 'socket.io';
import { badInput } from '../../domain/support/errors.js';
import type { Reply } from '../../live/replies.js';
import { parseRequest } from '../../live/requests.js';
import { identify, type Identity } from '../database/players.js';
import { checkOrigin, greet, hasToken, noSuchToken, secretHashOf } from '../players/credentials.js';
import type { Services } from '../services.js';
import { answerTournament } from '../tournaments/answerTournament.js';
import { checkVersion, refuser } from './answering.js';
import { MAX_MESSAGE } from './limits.js';
import type { Caller } from './Referee.js';
import type { Refused } from './Refused.js';

function sizeOf(message: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? '');
  } catch {
    return Infinity; // it is nested too deep to be measured
  }
}

/** The function that answers one socket's messages, whatever they hold. It never rejects. */
export function answerSocket(socket: Socket, services: Services): (message: unknown) => Promise<Reply> {
  const { database, referee, rooms, queue, limits, deviceSockets } = services;
  const address = services.addressOf(socket.request);
  const secretHash = secretHashOf(socket);
  if (secretHash) deviceSockets.add(socket, secretHash);
  // The player is looked up once. That cannot go stale, since the socket is closed if its device is dropped or linked.
  let me: Identity | undefined;
  const caller: Caller = {
    isProgram: hasToken(socket),
    async identify() {
      const found = me ?? (secretHash ? await identify(database, secretHash) : undefined);
      return (me = found === 'dropped' ? undefined : found);
    },
    count: (allowance, points) => limits.count(allowance, address, points),
    async seek(holder) {
      if (!queue.has(socket)) await caller.count('places');
      return queue.enter(socket, holder);
    },
    watch: (code, side, isHidden) => rooms.watch(socket, code, side, isHidden),
    attend: (code, isMember) => rooms.attend(socket, code, isMember),
    say: (code, to, phrase) => rooms.say(code, to, phrase),
  };

  async function answer(message: unknown): Promise<Reply> {
    await limits.count('messages', socket.id);
    if (sizeOf(message) > MAX_MESSAGE) badInput('The message is over 16 kB.');
    checkVersion(message, caller.isProgram);
    const request = parseRequest(message);
    await checkOrigin(socket, caller, services);
    if (request.type === 'greet') return greet(socket, request.isNew, caller, services).then(() => ({}));
    if (caller.isProgram && !(await caller.identify())) throw noSuchToken();
    if (request.type === 'tournament') return answerTournament(request, caller, services);
    return referee.answer(request, caller).catch(async (error: unknown) => {
      const isInvited = request.type === 'look' || request.type === 'join';
      if (isInvited && (error as Refused).code === 'no-such-game') await caller.count('wrongCodes');
      throw error;
    });
  }

  const refuse = refuser(services);
  return (message) => answer(message).catch((error) => refuse(error, address));
}
