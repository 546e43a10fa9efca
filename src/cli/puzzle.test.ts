import { formatPuzzles } from '../puzzle/index.js';
import { SMALL, TWO_WAYS } from '../puzzle/testing.js';
import { battleships } from './battleships.js';
import { run, scratchFolder } from './testing.js';

const path = scratchFolder();
const puzzle = (args, input) => run(battleships, `puzzle ${args}`, { input });
const THREE = formatPuzzles([SMALL, TWO_WAYS, { ...TWO_WAYS, fleet: [2] }]);

test('what is generated is graded as asked, and solved as it was made', async () => {
  const flags = '--size 7x9 --grade hard --count 2 --seed 4';
  await puzzle(`generate ${flags} -o ${path('two.txt')}`);
  expect((await puzzle(`grade ${path('two.txt')}`)).out).toBe('Puzzle 1: hard\nPuzzle 2: hard\n');
  const made = JSON.parse((await puzzle(`generate ${flags} --json`)).out);
  const solved = JSON.parse((await puzzle(`solve ${path('two.txt')} --json`)).out);
  expect(solved).toMatchObject(
    made.map(({ puzzle, solution }) => ({
      puzzle,
      status: 'unique',
      solutions: [expect.arrayContaining(solution)],
    })),
  );
});

test('solve draws the solutions, and tells the cases apart', async () => {
  const { out } = await puzzle('solve', THREE);
  expect(out.replaceAll('\uFE0E', '')).toContain(
    '    A  B  C  D  E\n 1  ◀  ◼  ▶  ·  ·  3\n 2  ·  ·  ·  ·  ▲  1',
  );
  expect(out.match(/^Puzzle.*/gm)).toEqual([
    'Puzzle 1: one solution',
    'Puzzle 2: several solutions; here are two',
    'Puzzle 3: no solution',
  ]);
  expect((await puzzle('solve --max-steps 1', THREE)).out).toContain('Puzzle 1: gave up');
});

test('--explain numbers the steps, and says where they stop', async () => {
  expect((await puzzle('solve --explain', THREE)).out).toMatch(
    / {2}1\. Full line \(easy\): The tally of row 4 .*Puzzle 2.*Deduction stops here/s,
  );
});

test('grade says why a puzzle has none', async () => {
  expect((await puzzle('grade -', THREE)).out).toBe(
    'Puzzle 1: easy\nPuzzle 2: no grade, as it has several solutions\nPuzzle 3: no grade, as it has no solution\n',
  );
});

test('a warning goes to standard error', async () => {
  expect(await puzzle('grade --json', 'ROW 1\nCOLUMN 1\n2')).toMatchObject({
    status: 0,
    err: expect.stringContaining('battleships: warning: Line 3: The count is 2, but there are 0 hints.\n'),
  });
});

test.each(['--json', '--puzzlink'])('what generate %s prints is read back', async (flag) => {
  const { out } = await puzzle(`generate --size 6 --count 2 --seed 1 ${flag}`);
  expect(await puzzle('grade', out)).toMatchObject({ out: 'Puzzle 1: medium\nPuzzle 2: medium\n', err: '' });
});

test('generate --grid draws the puzzle and its fleet', async () => {
  const { out } = await puzzle('generate --size 6 --fleet 3,2,1 --grade easy --seed 1 --grid');
  expect(out.replaceAll('\uFE0E', '')).toMatch(/^Puzzle 1: easy\n\n {4}A .*_.*Fleet: ◀◼▶ {2}◀▶ {2}●\n/s);
});

test('a puzzle with no solution is drawn as it was read', async () => {
  const { out } = await puzzle('solve', 'rows 1 0\ncols 1 0\nfleet 2\ngiven A1 ship');
  expect(out).toMatch(/ 1 {2}# {2}_ {2}1\n.*# ship, shape unknown/s);
});

test('grade calls a give-up one', async () => {
  expect((await puzzle('grade --max-steps 1', formatPuzzles([TWO_WAYS]))).out).toContain('gave up');
});

test('--explain ends on the contradiction that it met', async () => {
  const { out } = await run(battleships, 'puzzle solve --explain', {
    input: 'rows 1 0 1\ncols 1 0 1\nfleet 1 1\ngiven A1 water, C1 water',
  });
  expect(out).toMatch(/no solution[^]*The clues cannot all be right: /);
});
