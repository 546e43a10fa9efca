/** A worker that does only what the test tells it to. */
class FakeWorker extends EventTarget {
  questions = [];
  isEnded = false;
  onmessage = null;
  postMessage = (question) => this.questions.push(question);
  terminate = () => (this.isEnded = true);
  say(data) {
    const event = new MessageEvent('message', { data });
    this.onmessage?.(event);
    this.dispatchEvent(event);
  }
  answer = (value) => this.say({ id: this.questions.at(-1).id, type: 'RAW', value });
}

let workers;
let client;
const wait = (ms = 0) => jest.advanceTimersByTimeAsync(ms);
const view = { rules: null, shots: [] };

beforeEach(async () => {
  jest.resetModules();
  jest.useFakeTimers();
  workers = [];
  jest.doMock('./spawn.js', () => ({ spawn: () => workers[workers.push(new FakeWorker()) - 1] }));
  client = await import('./ask.js');
});
afterEach(() => jest.useRealTimers());

test('a question does not wait behind another, and a free worker is used again', async () => {
  void client.askFor({})('grade', view);
  const second = client.askFor({})('grade', view);
  await wait();
  workers[1].answer(0.5);
  expect(await second).toBe(0.5);
  void client.askFor({})('grade', view);
  await wait();
  expect(workers.map(({ questions }) => questions.length)).toEqual([1, 2]);
});

test('dropped work is stopped', async () => {
  const dropping = new AbortController();
  const answer = client.askFor({ signal: dropping.signal })('grade', view);
  await wait();
  dropping.abort(new Error('Dropped'));
  await expect(answer).rejects.toThrow('Dropped');
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true]);
});

test('a worker is kept while it tells of progress, and replaced once it falls silent', async () => {
  const onProgress = jest.fn();
  const answer = client.askFor({ onProgress })('grade', view);
  for (const share of [0, 0.2, 0.4]) {
    await wait(3000);
    workers[0].say(share);
  }
  expect(onProgress.mock.calls).toEqual([[0.2], [0.4]]);
  expect(workers).toHaveLength(1);
  await wait(4001);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, false]);
  workers[1].answer(1);
  expect(await answer).toBe(1);
});

test('work that no worker survives ends in an error', async () => {
  const problem = client
    .askFor({})('grade', view)
    .catch((error) => error.message);
  await wait(60_000);
  expect(await problem).toMatch(/keeps stopping/);
  expect(workers.map(({ isEnded }) => isEnded)).toEqual([true, true, true]);
});

test('a task’s refusal reaches the page with its code, reason and values', async () => {
  const answer = client
    .askFor({})('hideFleet', { rows: 0, cols: 1, fleet: [1] })
    .catch((error) => error);
  await wait();
  // The worker's own script answers, through Comlink.
  const comlink = await import('comlink');
  const port = Object.assign(new EventTarget(), {
    postMessage: (data) => workers[0].say(JSON.parse(JSON.stringify(data))),
  });
  jest.doMock('comlink', () => ({ ...comlink, expose: (run) => comlink.expose(run, port) }));
  jest.doMock('../../ui/worker/progress.js', () => ({ beginProgress() {} }));
  await import('./main.js');
  port.dispatchEvent(new MessageEvent('message', { data: workers[0].questions[0] }));
  expect(await answer).toMatchObject({
    name: 'BattleshipsError',
    code: 'invalid-rules',
    message: 'Rows must be a whole number from 1 to 26, not 0.',
    reason: 'Rows must be a whole number from 1 to {max}, not {given}.',
    values: { max: 26, given: '0' },
  });
});
