import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import fc from 'fast-check';
import { cases, cells, isLegalLayout } from '../domain/support/testing.js';
import { bpg } from './bpg.js';
import { read, run, scratchFolder } from './testing.js';

const path = scratchFolder();
const generate = (args) => run(bpg, [...args.split(' '), '--out', path()]);
const files = () => ['armada', 'matrix'].map((name) => read(path(`puzzles_${name}.bp`)));

/** Checks both files with none of the product's readers or writers. */
function check(count, rows, cols) {
  const [armadas, matrices] = files().map((text) => {
    const head = `${count}\n${rows} ${cols}\n`;
    expect(text.startsWith(head) && text.endsWith('\n\n')).toBe(true);
    return text.slice(head.length, -2).split('\n\n');
  });
  expect([armadas.length, new Set(matrices).size]).toEqual([count, count]);
  armadas.forEach((armada, i) => {
    expect(armada).toMatch(/^B \d+ \d+ [HV](\nD \d+ \d+ [HV]){2}(\nC \d+ \d+ [HV]){3}(\nS \d+ \d+ H){4}$/);
    const ships = armada.split('\n').map((line) => {
      const [type, row, col, way] = line.split(' ');
      return {
        length: ' SCDB'.indexOf(type),
        at: { row: row - 1, col: col - 1 },
        direction: way === 'H' ? 'horizontal' : 'vertical',
      };
    });
    expect(isLegalLayout({ rows, cols, fleet: ships, shipsMayTouch: false }, ships)).toBe(true);
    const picture = Array.from({ length: rows }, () => Array(cols).fill('·'));
    for (const ship of ships) {
      const [first, last] = ship.direction === 'horizontal' ? ['◀\uFE0E', '▶\uFE0E'] : ['▲', '▼'];
      cells(ship).forEach(({ row, col }, k) => {
        picture[row][col] =
          ship.length === 1 ? '●' : k === 0 ? first : k === ship.length - 1 ? last : '◼\uFE0E';
      });
    }
    expect(matrices[i].split('\n').slice(-rows)).toEqual(
      picture.map((line, row) => `${`${row + 1}`.padStart(2)}[ ${line.join(' ')} ]`),
    );
  });
}

test('at every size, both files hold the same different, legal layouts', async () => {
  for (let rows = 7; rows <= 16; rows++) {
    for (let cols = 7; cols <= 16; cols++) {
      const property = fc.asyncProperty(fc.integer({ min: 1, max: 4 }), fc.nat(), async (count, seed) => {
        await generate(`--cols ${cols} ${count} --rows ${rows} --seed ${seed}`);
        check(count, rows, cols);
      });
      await fc.assert(property, { numRuns: cases(2) });
    }
  }
});

test('makes 100 on the tightest grid', async () => {
  expect((await generate('100 --rows 7 --cols 7 --seed 1')).status).toBe(0);
  check(100, 7, 7);
});

test('numbers the columns with tens above units, and repeats itself for a seed', async () => {
  await generate('1 --cols 12 --seed 5');
  const first = files();
  expect(first[1].split('\n').slice(1, 4)).toEqual([
    '10 12',
    `${' '.repeat(22)}1 1 1`,
    '    1 2 3 4 5 6 7 8 9 0 1 2',
  ]);
  await generate('1 --cols 12 --seed 5');
  expect(files()).toEqual(first);
});

test('with no arguments it prints the help', async () => {
  const { status, out } = await run(bpg, '');
  expect(out).toMatch(
    /^Usage: \[<options>\] <number_of_puzzles>\n+ *Program options are:.*--rows <num>.*7 to 16.*Requested input is:.*1 to 100.*Example/s,
  );
  expect([status, (await run(bpg, '--help')).out, (await run(bpg, '--version')).out]).toEqual([
    0,
    out,
    '9.9.9\n',
  ]);
});

test.each([
  ['--rows 6 1', 'invalid number of rows!'],
  ['--rows 7.5 1', 'invalid number of rows!'],
  ['1 --rows', 'invalid number of rows!'],
  ['1 --cols 17', 'invalid number of columns!'],
  ['0', 'invalid number of puzzles!'],
  ['-3', 'invalid number of puzzles!'],
  ['101', 'invalid number of puzzles!'],
  ['1e1', 'invalid number of puzzles!'],
  ['--rows 8', 'invalid number of puzzles!'],
  ['1 --fast', "unknown option '--fast'"],
])('"%s" is refused, with the help', async (args, cause) => {
  const help = (await run(bpg, '')).out;
  expect(await run(bpg, args)).toEqual({ status: 1, out: '', err: `bpg ERROR: "${cause}"\n\n${help}` });
});

test('if one file cannot be written, neither is', async () => {
  writeFileSync(path('puzzles_armada.bp'), 'old');
  mkdirSync(path('puzzles_matrix.bp'));
  const { status, err } = await generate('1');
  expect(err).toMatch(/^bpg ERROR: "cannot write .*puzzles_matrix.bp: it is a folder"\n$/);
  expect([status, read(path('puzzles_armada.bp')), readdirSync(path()).length]).toEqual([1, 'old', 2]);
});
