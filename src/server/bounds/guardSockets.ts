import type { IncomingMessage } from 'node:http';
import type { Server, Socket } from 'socket.io';
import { Budget } from './Budget.js';

const MOST_SOCKETS = 16_000;
/** Bytes of half-received messages and of unread ones: for one socket, and for all of them. */
const MOST_WAITING = 2_000_000;
const MOST_WAITING_IN_ALL = 64_000_000;
/** Less than this is not worth counting, which keeps ordinary messages cheap. */
const FEW_BYTES = 2000;
/** Far past the rate at which messages are refused, so only a program that ignores refusals is cut off. */
const MOST_PACKETS_A_SECOND = 500;
const MOST_BYTES_A_SECOND = 1_000_000;
/** The most that a WebSocket frame and Engine.IO add to a packet's text. */
const FRAMING = 15;
/** Roughly what a packet takes in memory, besides its text. */
const QUEUED_PACKET = 200;
/** How Socket.IO's packet for joining begins. */
const JOIN = '0';

type Packet = { data?: unknown };

/** Cuts off a connection that floods, or that leaves too much waiting in memory. */
function guard(connection: Socket['conn'], address: string, waiting: Budget): void {
  const { socket } = connection.request;
  let [unparsed, queued, joins] = [0, 0, 0];
  let [second, packets, bytes] = [0, 0, 0];

  function cut(): void {
    socket.destroy();
    // Without this, the packets that have already arrived would still be answered.
    connection.close(true);
  }

  function countArrival(morePackets: number, moreBytes: number): void {
    const now = Math.floor(performance.now() / 1000);
    if (now !== second) [second, packets, bytes] = [now, 0, 0];
    packets += morePackets;
    bytes += moreBytes;
    if (packets > MOST_PACKETS_A_SECOND || bytes > MOST_BYTES_A_SECOND) cut();
  }

  function weigh(): void {
    const held = unparsed + queued + socket.writableLength;
    if (held > MOST_WAITING) socket.destroy();
    else if (held > FEW_BYTES) waiting.hold(socket, address, held);
    else waiting.release(socket);
  }

  connection.on('packet', ({ data = '' }: Packet) => {
    // The site sends only text, and joins once. Each further join would be a socket with limits of its own.
    if (typeof data !== 'string' || (data.startsWith(JOIN) && ++joins > 1)) return cut();
    unparsed -= Buffer.byteLength(data) + FRAMING;
    countArrival(1, 0);
  });
  // This hears a chunk after the packets in it have been heard.
  socket.on('data', ({ length }) => {
    unparsed = Math.max(0, unparsed + length);
    countArrival(0, length);
    weigh();
  });
  connection.on('packetCreate', ({ data }: Packet) => {
    if (!connection.transport.writable)
      queued += QUEUED_PACKET + (typeof data === 'string' ? data.length : 0);
    weigh();
  });
  connection.on('drain', () => (queued = 0));
}

/** Bounds the number of a server's sockets, and the memory that they can take up. */
export function guardSockets({ engine }: Server, addressOf: (request: IncomingMessage) => string): void {
  // The newest socket is the one to be cut off, so that games under way go on.
  const sockets = new Budget(MOST_SOCKETS, 'newest');
  const waiting = new Budget(MOST_WAITING_IN_ALL, 'oldest');
  // A session that moved to another connection would leave its guard behind.
  engine.use(({ url }: IncomingMessage, _: unknown, next: (error?: Error) => void) =>
    next(
      new URL(url!, 'http://site').searchParams.has('sid') ? new Error('A session cannot move.') : undefined,
    ),
  );
  engine.on('connection', (connection: Socket['conn']) => {
    const { socket } = connection.request;
    const address = addressOf(connection.request);
    socket.on('close', () => {
      sockets.release(socket);
      waiting.release(socket);
    });
    guard(connection, address, waiting);
    sockets.hold(socket, address);
  });
}
