import { once } from 'node:events';
import { createServer } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { guardSockets } from './guardSockets.js';

const LARGE = 'x'.repeat(100_000);
let server, client, socket;

beforeEach(async () => {
  const http = createServer();
  server = new Server(http);
  guardSockets(server, () => 'here');
  await once(http.listen(0, '127.0.0.1'), 'listening');
  client = io(`http://127.0.0.1:${http.address().port}`, { transports: ['websocket'], reconnection: false });
  [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'connect')]);
});

afterEach(async () => {
  client.io.engine.transport.ws?.terminate();
  client.disconnect();
  await server.close();
});

test('a socket that reads may be sent any amount', async () => {
  client.on('news', (_, reply) => reply());
  for (let sent = 0; sent < 50; sent++) await socket.emitWithAck('news', LARGE);
  expect(socket.connected).toBe(true);
});

test('a socket that never reads is cut off', async () => {
  client.io.engine.transport.ws.pause();
  for (let sent = 0; sent < 500 && socket.connected; sent++) {
    socket.emit('news', LARGE);
    await nextTurn();
  }
  expect(socket.connected).toBe(false);
});
