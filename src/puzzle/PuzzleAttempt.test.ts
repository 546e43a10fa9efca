import { at, squares, throughJson } from '../domain/support/testing.js';
import { PuzzleAttempt } from './PuzzleAttempt.js';
import { SMALL } from './testing.js';

const open = (record, device = 'here') => new PuzzleAttempt(SMALL, { record, device, now: () => 1000 });
const reloaded = (attempt) => open(throughJson(attempt.save()));
const finish = ({ sheet }) => sheet.mark(squares('b1 c1 e2 e3'), 'ship');

function pass(seconds, ...attempts) {
  for (let second = 0; second < seconds; second++)
    for (const attempt of attempts) {
      attempt.tick();
      for (const other of attempts) other.catchUp(attempt.save());
    }
}

test('the clock runs until the puzzle is solved, and that solve is kept with its hints', () => {
  const attempt = open();
  pass(30, attempt);
  attempt.countHint();
  finish(attempt);
  pass(5, attempt);
  expect(reloaded(attempt).getSnapshot()).toEqual({
    seconds: 30,
    isRepeat: false,
    solve: { at: 1000, seconds: 30, hints: 1 },
  });
});

test('the time before the first mark outlasts a reload', () => {
  const attempt = open();
  pass(40, attempt);
  expect(reloaded(attempt).getSnapshot().seconds).toBe(40);
});

test('two windows run one clock, and one runs it alone when the other closes', () => {
  const windows = [open(), open()];
  pass(10, ...windows);
  expect(windows.map((each) => each.getSnapshot().seconds)).toEqual([10, 10]);
  pass(10, windows[1]);
  expect(windows[1].getSnapshot().seconds).toBe(20);
});

test.each([
  ['', (attempt) => attempt],
  [', with a reload between', reloaded],
])('Restart, a mark and Undo twice bring back the marks, the pencil and the time%s', (_, between) => {
  let attempt = open();
  attempt.sheet.mark(squares('b1'), 'ship');
  attempt.sheet.suppose();
  attempt.sheet.mark(squares('c1'), 'ship');
  const { marks, firm } = attempt.sheet.getSnapshot();
  pass(300, attempt);
  attempt.sheet.restart();
  attempt.sheet.cycle(at('d4'));
  pass(3, attempt);
  attempt = between(attempt);
  attempt.sheet.undo();
  attempt.sheet.undo();
  expect(attempt.sheet.getSnapshot()).toMatchObject({ marks, firm });
  finish(attempt);
  expect(attempt.getSnapshot().solve.seconds).toBe(303);
});

test('a solved puzzle begun again has a clock of its own, and the first time stands', () => {
  const attempt = open();
  pass(30, attempt);
  finish(attempt);
  attempt.sheet.restart();
  pass(4, attempt);
  finish(attempt);
  expect(reloaded(attempt).getSnapshot()).toMatchObject({
    seconds: 4,
    isRepeat: true,
    solve: { seconds: 30 },
  });
  attempt.sheet.undo();
  attempt.sheet.undo();
  expect(attempt.getSnapshot()).toMatchObject({ seconds: 30, isRepeat: false });
});

test('marks from elsewhere come in as a step to undo, and are not taken for a restart', () => {
  const [here, there] = [open(), open(undefined, 'there')];
  here.sheet.cycle(at('d4'));
  there.catchUp(here.save());
  there.sheet.mark(squares('b1'), 'ship');
  here.catchUp(there.save());
  expect([here.sheet.markAt(at('b1')), here.save()]).toEqual(['ship', there.save()]);
  for (const { sheet } of [reloaded(here), here]) {
    sheet.undo();
    expect(squares('b1 d4').map((square) => sheet.markAt(square))).toEqual(['unknown', 'water']);
  }
});

test('a snapshot stays the same object until the clock moves', () => {
  const attempt = open();
  const before = attempt.getSnapshot();
  attempt.sheet.cycle(at('d4'));
  expect(attempt.getSnapshot()).toBe(before);
  attempt.tick();
  expect(attempt.getSnapshot().seconds).toBe(1);
});
