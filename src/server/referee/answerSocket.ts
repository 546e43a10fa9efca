import type { Socket } from 'socket.io';
import { BattleshipsError } from '../../domain/index.js';
import { badInput } from '../../domain/internal.js';
import { parseRequest, PROTOCOL, type Reply } from '../../live/internal.js';
import { MAX_MESSAGE, type Limits } from './limits.js';
import type { Queue } from './Queue.js';
import type { Caller, Referee } from './Referee.js';
import { Refused, tryAgain } from './Refused.js';
import type { Rooms } from './Rooms.js';

type Services = {
  referee: Referee;
  rooms: Rooms;
  queue: Queue;
  limits: Limits;
  now(): number;
  log(line: string): void;
  fail(error: unknown): void;
};

function sizeOf(message: unknown): number {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? '');
  } catch {
    return Infinity; // it is nested too deep to be measured
  }
}

function checkEnvelope(message: unknown): void {
  if (sizeOf(message) > MAX_MESSAGE) badInput('The message is over 16 kB.');
  const { version } = Object(message) as { version?: unknown };
  if (typeof version === 'number' && version > PROTOCOL)
    throw tryAgain('The server is older than this page. Try again in a moment.');
  if (version !== PROTOCOL)
    throw new Refused(
      'outdated',
      'Battleships has been updated. Reload the page to play on: your games are safe.',
    );
}

/** The function that answers one socket's messages, whatever they hold. It never rejects. */
export function answerSocket(
  socket: Socket,
  address: string,
  { referee, rooms, queue, limits, now, log, fail }: Services,
): (message: unknown) => Promise<Reply> {
  const caller: Caller = {
    count: (allowance) => limits.count(allowance, address),
    async seek(entrant) {
      if (!queue.has(socket)) await caller.count('places');
      return queue.enter(socket, entrant);
    },
    watch: (code, side) => rooms.watch(socket, code, side),
    announce: (code, game, known) => rooms.announce(code, game, known),
    say: (code, to, phrase) => rooms.say(code, to, phrase),
  };

  async function answer(message: unknown): Promise<Reply> {
    await limits.count('messages', socket.id);
    checkEnvelope(message);
    const request = parseRequest(message);
    return referee.answer(request, caller).catch(async (error: unknown) => {
      const isInvited = request.type === 'look' || request.type === 'join';
      if (isInvited && (error as Refused).code === 'no-such-game') await caller.count('wrongCodes');
      throw error;
    });
  }

  let quietUntil = 0;
  function refuse(error: unknown): Reply {
    const isForeseen = error instanceof Refused || error instanceof BattleshipsError;
    const { code, message, retryAfterMs } = isForeseen
      ? (error as Refused)
      : tryAgain('The server is in trouble, and cannot take moves just now.');
    if (!isForeseen) fail(error);
    // A flood gets one line, and not one for each of its messages.
    else if (!retryAfterMs || now() >= quietUntil) log(`refused: ${code}, from ${address}`);
    if (retryAfterMs && now() >= quietUntil) quietUntil = now() + retryAfterMs;
    return { refusal: { code, message, retryAfterMs } };
  }

  return (message) => answer(message).catch(refuse);
}
