import { fireEvent } from '@testing-library/react';

const { afterPaint, paintFirst, subscribeAfterPaint } = jest.requireActual('./afterPaint');

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.runAllTimers());

test('work is done at once, unless a paint is awaited', () => {
  const work = jest.fn();
  afterPaint(work);
  expect(work).toHaveBeenCalledTimes(1);
});

test('held work is done after the next frame, in order, and each piece once', () => {
  const done = [];
  const save = () => done.push('save');
  paintFirst();
  [save, () => done.push('draw'), save].forEach((work) => afterPaint(work));
  requestAnimationFrame(() => done.push('frame'));
  expect(done).toEqual([]);
  jest.runAllTimers();
  expect(done).toEqual(['frame', 'save', 'draw']);
});

test.each(['pointerdown', 'click', 'keydown', 'visibilitychange'])('%s finds the held work done', (type) => {
  const done = [];
  document.addEventListener(type, () => done.push(type), { once: true });
  paintFirst();
  afterPaint(() => done.push('save'));
  fireEvent(document, new Event(type));
  jest.runAllTimers();
  expect(done).toEqual(['save', type]);
});

test('a piece of work that throws does not lose the rest', () => {
  const save = jest.fn();
  paintFirst();
  afterPaint(() => JSON.parse('{'));
  afterPaint(save);
  expect(() => jest.runAllTimers()).toThrow(SyntaxError);
  expect(save).toHaveBeenCalledTimes(1);
});

test("a store's listeners wait too, through one function that React can keep", () => {
  const [listener, store] = [jest.fn(), { subscribe: jest.fn() }];
  subscribeAfterPaint(store)(listener);
  paintFirst();
  store.subscribe.mock.calls[0][0]();
  expect(listener).not.toHaveBeenCalled();
  jest.runAllTimers();
  expect(listener).toHaveBeenCalledTimes(1);
  expect(subscribeAfterPaint(store)).toBe(subscribeAfterPaint(store));
});
