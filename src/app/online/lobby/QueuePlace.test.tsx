import { browserState } from '../../storage/browserState.js';
import { emptyStorage } from '../../testing.js';
import { QueuePlace } from './QueuePlace.js';

const MINUTE = 60_000;
const ARRANGING = { round: 0, me: { isReady: false }, calledOff: null, msLeft: 90_000 };
let sockets, answer, stops, kept;

/** Stands in for a `Connection`. It records what it is asked, and connects a moment after it is opened. */
function newConnection() {
  const handlers = {};
  let status = 'connecting';
  const on = (event, handler) => ((handlers[event] = handler), () => delete handlers[event]);
  const socket = {
    asked: [],
    on,
    subscribe: (handler) => on('status', handler),
    getStatus: () => status,
    open: () => (setTimeout(socket.become, 0, 'connected'), () => (socket.isClosed = true)),
    ask: async (request) => (socket.asked.push(request), answer[request.type]),
    emit: (event, value) => handlers[event]?.(value),
    become: (next) => ((status = next), socket.emit('status')),
  };
  sockets.push(socket);
  return socket;
}

const pass = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
/** `pass` really waits a moment after each timer, and an hour has thousands. */
async function passMinutes(count) {
  for (let i = 0; i < count; i++) {
    jest.advanceTimersByTime(MINUTE);
    await pass();
  }
}
const openSockets = () => sockets.filter(({ isClosed }) => !isClosed);
const asked = (type) => sockets.flatMap((socket) => socket.asked).filter((each) => each.type === type);
const closeTabs = () => stops.splice(0).forEach((stop) => stop());

function openTab() {
  const place = new QueuePlace({
    newConnection,
    person: () => ({ name: 'Ann' }),
    onState: (code, state) => kept.push([code, state]),
  });
  stops.push(place.start());
  return place;
}

async function waiting() {
  const place = openTab();
  place.join();
  await pass();
  return place;
}

async function called() {
  const place = await waiting();
  sockets[0].emit('paired', 'abc');
  await pass();
  return place;
}

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['queueMicrotask'] });
  emptyStorage();
  [sockets, stops, kept] = [[], [], []];
  answer = { seek: {}, watch: { update: ARRANGING }, 'call-off': {} };
});

afterEach(() => {
  closeTabs();
  jest.useRealTimers();
});

test('holds a socket only while the player waits, and says when nobody has come', async () => {
  const place = openTab();
  expect(sockets).toEqual([]);
  const stages = [];
  place.subscribe(() => stages.push(place.getSnapshot().stage));
  place.join();
  place.join();
  await pass(20_000);
  expect(asked('seek')[0]).toEqual({ type: 'seek', person: { name: 'Ann' } });
  place.leave();
  expect(stages).toEqual(['waiting', 'lonely', 'out']);
  expect([sockets.length, openSockets().length, jest.getTimerCount()]).toEqual([1, 0, 0]);
});

test('says when the server is lost or faulty, and asks again', async () => {
  const place = await waiting();
  sockets[0].become('lost');
  expect(place.getSnapshot().stage).toBe('unheard');
  answer.seek = { refusal: { code: 'fault' } };
  sockets[0].become('connected');
  await pass();
  expect(place.getSnapshot().stage).toBe('unheard');
  answer.seek = {};
  await pass(5000);
  expect(place.getSnapshot().stage).toBe('waiting');
});

test('a refusal ends the wait, and is kept until it is dismissed', async () => {
  const refusal = { code: 'not-allowed', message: 'No.' };
  answer.seek = { refusal };
  const place = await waiting();
  expect([place.getSnapshot(), openSockets()]).toEqual([{ stage: 'out', ended: refusal }, []]);
  place.leave();
  expect(place.getSnapshot()).toEqual({ stage: 'out' });
});

test('outlasts a reload however long the wait, but is not taken up by a later visit', async () => {
  await waiting();
  await pass(10 * MINUTE);
  closeTabs();
  expect(openTab().getSnapshot().stage).toBe('lonely');
  closeTabs();
  await pass(3 * MINUTE);
  expect([openTab().getSnapshot(), browserState.queue.get()]).toEqual([{ stage: 'out' }, null]);
});

test('ends an hour after the player last pressed anything', async () => {
  const place = await waiting();
  await passMinutes(20);
  place.noteActivity();
  await passMinutes(59);
  expect(place.getSnapshot().stage).toBe('lonely');
  await pass(MINUTE);
  expect([place.getSnapshot(), openSockets()]).toEqual([{ stage: 'out', ended: 'away' }, []]);
});

test('a call counts down, asks for no second game, and outlasts a reload', async () => {
  const place = await called();
  await pass(3000);
  expect(place.getSnapshot()).toEqual({ stage: 'called', code: 'abc', secondsLeft: 87 });
  expect(kept).toEqual([['abc', ARRANGING]]);
  closeTabs();
  const reloaded = openTab();
  await pass(10_000);
  expect(reloaded.getSnapshot()).toMatchObject({ stage: 'called', code: 'abc' });
  expect(asked('seek')).toHaveLength(1);
});

test('a pairing that was not heard is found by asking again', async () => {
  const place = await waiting();
  answer.seek = { code: 'abc' };
  await pass(5000);
  expect(place.getSnapshot()).toMatchObject({ stage: 'called', code: 'abc' });
});

test('every tab waits and is called, and one answers for all', async () => {
  const [place, other] = [await waiting(), openTab()];
  await pass();
  expect(other.getSnapshot().stage).toBe('waiting');
  sockets[0].emit('paired', 'abc');
  await pass();
  expect(other.getSnapshot()).toMatchObject({ stage: 'called', code: 'abc' });
  other.noteOpened('abc');
  await pass();
  expect([place.getSnapshot(), openSockets(), asked('call-off')]).toEqual([{ stage: 'out' }, [], []]);
});

test.each([
  ['declines', (place) => place.leave(), undefined],
  ['opens another live game', (place) => place.noteOpened('def'), 'other-game'],
  ['never answers', () => (answer.watch = { update: { ...ARRANGING, msLeft: -6000 } }), 'missed'],
])('the game is called off, and the wait ends, for a player who %s', async (_, act, ended) => {
  const place = await called();
  act(place);
  await pass(MINUTE);
  expect(asked('call-off')).toEqual([{ type: 'call-off', code: 'abc', round: 0 }]);
  expect([place.getSnapshot(), openSockets()]).toEqual([{ stage: 'out', ended }, []]);
});

test.each([
  ['the other side claims the time', { calledOff: { by: 'enemy', onTime: true } }, 'missed'],
  ['another device declines', { calledOff: { by: 'me', onTime: false } }, undefined],
  ['another device is ready', { me: { isReady: true } }, undefined],
])('the wait ends when %s', async (_, change, ended) => {
  const place = await called();
  sockets[0].emit('update', { ...ARRANGING, ...change });
  expect([place.getSnapshot(), openSockets(), asked('call-off')]).toEqual([{ stage: 'out', ended }, [], []]);
});

test.each([
  ['is called off', { update: { ...ARRANGING, calledOff: { by: 'enemy', onTime: false } } }],
  ['is gone', { refusal: { code: 'no-such-game' } }],
])('the wait goes on, on a new socket, when the game %s', async (_, reply) => {
  const place = await called();
  answer.watch = reply;
  await pass(6000);
  expect(place.getSnapshot().stage).toBe('waiting');
  expect(openSockets()).toEqual([sockets[1]]);
  expect(sockets[1].asked).toMatchObject([{ type: 'seek' }]);
});
