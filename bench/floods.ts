// Floods from one address, each beside a bystander's game.
import { randomBytes } from 'node:crypto';
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { io } from 'socket.io-client';
import { PROTOCOL } from '../src/live/protocol.js';
import { besideBystander, visitor, type Target } from './bystander.js';
import { newDevice } from './devices.js';
import { repeat } from './measure.js';

const STEPS = 100;
const STEP_MS = 100;
const SCHOOL = '10.1.0.1';
const POSTING = ['Origin: http://here', 'Content-Type: application/json'];

const head = (start: string, ...headers: string[]): string =>
  [`${start} HTTP/1.1`, 'Host: here', ...headers, '', ''].join('\r\n');

const UPGRADE = head(
  'GET /live/?EIO=4&transport=websocket',
  'Connection: Upgrade',
  'Upgrade: websocket',
  'Sec-WebSocket-Version: 13',
  'Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==',
);

/** A client's WebSocket frame of text, under a mask of zeros. */
function frame(text: string): Buffer {
  const { length } = text;
  const size = length < 126 ? [0x80 | length] : [0xfe, length >> 8, length & 255];
  return Buffer.concat([Buffer.from([0x81, ...size, 0, 0, 0, 0]), Buffer.from(text)]);
}

/** Opens so many connections over ten seconds. Each sends `first`, then `again` at every step, and never reads. */
async function flood({ port }: Target, count: number, first: string | Buffer, again?: Buffer): Promise<void> {
  const sockets: Socket[] = [];
  for (let step = 1; step <= STEPS; step++) {
    if (again)
      for (const socket of sockets) if (socket.writable && !socket.writableNeedDrain) socket.write(again);
    while (sockets.length < (count * step) / STEPS) {
      const socket = connect(port, '127.0.0.1').on('error', () => {});
      socket.pause().write(first);
      sockets.push(socket);
    }
    await sleep(STEP_MS);
  }
  for (const socket of sockets) socket.destroy();
}

const joined = (...more: Buffer[]): Buffer => Buffer.concat([Buffer.from(UPGRADE), frame('40'), ...more]);
const asking = (times: number): Buffer =>
  Buffer.concat(repeat(times, () => frame(`421["request",{"version":${PROTOCOL}}]`)));

function unreadFiles(target: Target): Promise<void> {
  writeFileSync(`${target.site}/main.0123abcd.js`, randomBytes(250_000).toString('hex'));
  return flood(target, 500, head('GET /main.0123abcd.js', 'Accept-Encoding: gzip').repeat(16));
}

async function longKeys({ url, site }: Target): Promise<string> {
  const { copy } = await newDevice(url);
  for (let step = 0; step < STEPS; step++) {
    const writes = repeat(140, () => ({ key: randomBytes(500).toString('hex'), value: '' }));
    await Promise.all([copy(writes), sleep(STEP_MS)]);
  }
  const bytes = readdirSync(`${site}/..`).reduce((sum, name) => sum + statSync(`${site}/../${name}`).size, 0);
  return `${Math.round(bytes / 1e6)} MB on disk`;
}

/** No abuse: 1,000 pupils behind one address fetch a script, sign up, and open two sockets each. */
async function school({ url, site }: Target): Promise<string> {
  writeFileSync(`${site}/main.0123abcd.js`, 'text '.repeat(100_000));
  const pupils = await Promise.all(
    repeat(1000, async (pupil) => {
      await sleep(pupil * 10);
      await (await fetch(`${url}main.0123abcd.js`, { headers: { 'x-forwarded-for': SCHOOL } })).arrayBuffer();
      const { socket } = await visitor(url, SCHOOL);
      const sockets = [socket, io(url, socket.io.opts)];
      await Promise.all(sockets.map((each) => each.timeout(30_000).emitWithAck('request', {})));
      return sockets;
    }),
  );
  const connected = pupils.flat().filter((socket) => socket.connected).length;
  for (const socket of pupils.flat()) socket.disconnect();
  return `${connected} sockets in`;
}

export async function floods(): Promise<void> {
  const post = Buffer.from(head('POST /player', ...POSTING, 'Content-Length: 1000000') + ' '.repeat(999_999));
  const halfMessage = joined(frame('4'.repeat(60_000)).subarray(0, -1));
  const abuses = {
    '500 unfinished posts of 1 MB': (target) => flood(target, 500, post),
    '5 sockets that ask 10,000 times a second and never read': (target) =>
      flood(target, 5, joined(), asking(1000)),
    '5 sockets that ask 400 times a second and never read': (target) =>
      flood(target, 5, joined(), asking(40)),
    '4,000 sockets with an unfinished message of 60 kB': (target) => flood(target, 4000, halfMessage),
    '18,000 connections with unfinished headers': (target) =>
      flood(target, 18_000, 'GET / HTTP/1.1\r\nHost: he'),
    '500 connections that ask for 16 files and never read': unreadFiles,
    '14 MB of long keys for one logbook': longKeys,
    'A school of 1,000 with two sockets each': school,
  };
  for (const [name, abuse] of Object.entries(abuses)) await besideBystander(name, abuse);
}
