import { autoplay } from './autoplay.js';
import { Player } from './Player.js';
import { RULES, VARIANTS } from './rules/ruleSets.js';
import { at, label, randomBoard } from './support/testing.js';
import { untriedSquares } from './views/views.js';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const players = (rules = RULES.classic) =>
  [1, 2].map((seed) => new Player({ name: `Player ${seed}`, board: randomBoard(seed, rules), seed }));

function computerBegins() {
  const [computer, person] = players();
  Player.pair(computer, person);
  return { computer, person };
}

test('waits for the battle, for its turn and for the delay', () => {
  const [person, computer] = players();
  autoplay(computer, { delayMs: 500 });
  Player.pair(person, computer);
  jest.advanceTimersByTime(5000);
  person.attack(at('a1'));
  jest.advanceTimersByTime(499);
  expect(person.log).toHaveLength(1);
  jest.advanceTimersByTime(1);
  expect(person.log).toHaveLength(2);
  expect(jest.getTimerCount()).toBe(0);
});

test.each(['classic', 'russian'])('two computers finish a %s game', (name) => {
  const both = players(RULES[name]);
  Player.pair(...both);
  both.forEach((player) => autoplay(player));
  jest.runAllTimers();
  expect(both[0].getSnapshot().phase).toBe('over');
});

test('stop cancels the coming shot and all later ones', () => {
  const { computer, person } = computerBegins();
  autoplay(computer)();
  jest.runAllTimers();
  computer.attack(at('a1'));
  person.attack(at('a1'));
  jest.runAllTimers();
  expect(computer.log).toHaveLength(2);
});

test('started twice, it still fires once a turn', () => {
  const { computer } = computerBegins();
  autoplay(computer);
  autoplay(computer);
  jest.runAllTimers();
  expect(computer.log).toHaveLength(1);
});

describe('choose', () => {
  function thinking(options = {}) {
    const game = computerBegins();
    const questions = [];
    const choose = (view) => new Promise((resolve, reject) => questions.push({ view, resolve, reject }));
    return { ...game, questions, stop: autoplay(game.computer, { choose, delayMs: 100, ...options }) };
  }

  test('thinks during the delay, and may answer after it', async () => {
    const { computer, questions } = thinking();
    expect(questions[0].view).toBe(computer.getSnapshot().enemy);
    await jest.advanceTimersByTimeAsync(1000);
    questions[0].resolve(at('d4'));
    await jest.advanceTimersByTimeAsync(0);
    expect(computer.log[0].shot.at).toEqual(at('d4'));
  });

  test('an answer for a view that is no longer current is dropped', async () => {
    const { computer, person, questions } = thinking();
    await jest.advanceTimersByTimeAsync(100);
    computer.attack(at('a1'));
    person.attack(at('a1'));
    questions[0].resolve(at('d4'));
    await jest.advanceTimersByTimeAsync(1000);
    expect(computer.log).toHaveLength(2);
  });

  test.each(['resolve', 'reject'])('after stop, it is too late to %s', async (settle) => {
    const onError = jest.fn();
    const { computer, questions, stop } = thinking({ onError });
    await jest.advanceTimersByTimeAsync(100);
    stop();
    questions[0][settle](at('d4'));
    await jest.advanceTimersByTimeAsync(0);
    expect(computer.log).toEqual([]);
    expect(onError).not.toHaveBeenCalled();
  });

  test('after a failure the strategy makes that move, and choose is asked for the next', async () => {
    const heardAt = [];
    const { computer, person, questions } = thinking({ onError: () => heardAt.push(computer.log.length) });
    questions[0].reject(new Error('worker died'));
    await jest.advanceTimersByTimeAsync(100);
    expect(computer.log).toEqual([{ by: 'me', shot: computerBegins().computer.shootTheEnemy() }]);
    person.attack(at('a1'));
    questions[1].resolve(computer.log[0].shot.at);
    await jest.advanceTimersByTimeAsync(100);
    expect([heardAt, computer.log.length]).toEqual([[0, 2], 3]);
  });

  test('onError can stop it before the strategy fires', async () => {
    const { computer, questions, stop } = thinking({ onError: () => stop() });
    questions[0].reject(new Error('worker died'));
    await jest.advanceTimersByTimeAsync(100);
    expect(computer.log).toEqual([]);
  });

  test('a failure or an illegal answer goes to onError', async () => {
    const onError = jest.fn();
    thinking({ onError }).questions[0].reject({ code: 'worker died' });
    thinking({ onError }).questions[0].resolve(at('z9'));
    await jest.advanceTimersByTimeAsync(100);
    expect(onError.mock.calls.map(([error]) => error.code)).toEqual(['worker died', 'off-grid']);
  });
});

test('with no onError, a faulty strategy throws', () => {
  const computer = new Player({ name: 'Faulty', board: randomBoard(1), strategy: () => at('z9') });
  Player.pair(computer, players()[1]);
  autoplay(computer);
  expect(() => jest.runAllTimers()).toThrow('off the grid');
});

test('a volley is chosen square by square, however late the answers, and fired once', async () => {
  jest.useRealTimers();
  const [a, b] = [1, 2].map(
    (seed) => new Player({ name: 'Either', board: randomBoard(seed, VARIANTS.salvo) }),
  );
  Player.pair(a, b);
  const fired = new Promise((resolve) => b.subscribe(resolve));
  const stop = autoplay(a, { choose: async (view) => untriedSquares(view)[0] });
  await fired;
  stop();
  expect(a.log.map(({ shot }) => label(shot.at))).toEqual(['a1', 'b1', 'c1', 'd1', 'e1']);
});

describe('a seat that is no Player', () => {
  /** It has no strategy, its answers come later, and it tells its listeners of things that are no move. */
  function distantSeat() {
    const { computer } = computerBegins();
    const listeners = new Set();
    const seat = {
      getSnapshot: computer.getSnapshot,
      subscribe: (listener) => (listeners.add(listener), computer.subscribe(listener)),
      fire: jest.fn((squares) => void setTimeout(() => computer.fire(squares), 50)),
    };
    return { seat, computer, stir: () => listeners.forEach((listener) => listener()) };
  }

  test('is asked once for a turn, and fires once', async () => {
    const { seat, computer, stir } = distantSeat();
    const choose = jest.fn(() => at('c3'));
    autoplay(seat, { choose });
    stir();
    await jest.advanceTimersByTimeAsync(10);
    stir();
    await jest.advanceTimersByTimeAsync(100);
    expect([choose, seat.fire].map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
    expect(computer.log.map(({ shot }) => label(shot.at))).toEqual([label(at('c3'))]);
  });

  test.each([undefined, () => Promise.reject(new Error('no idea'))])(
    'falls back on foundShips',
    async (choose) => {
      const { seat, computer } = distantSeat();
      autoplay(seat, { choose, onError() {} });
      await jest.advanceTimersByTimeAsync(100);
      expect(computer.log).toHaveLength(1);
    },
  );
});
