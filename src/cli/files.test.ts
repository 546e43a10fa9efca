import { battleships } from './battleships.js';
import { run } from './testing.js';

const PUZZLE = 'rows 2 0 1\ncols 1 1 1\nfleet 2 1\ngiven A1 left, C3 single\n';
const BATTLE = '2\n1\n0:0\n1:1\n1\n1:1\n0:1\n';
const solve = (input) => run(battleships, 'puzzle solve', { input });
const simulate = (input) => run(battleships, 'simulate - -o -', { input });
const ansi = (text) => Buffer.from(text, 'latin1');

test.each([
  ['UTF-8 with a BOM', Buffer.from(`\uFEFF${PUZZLE}`)],
  ['UTF-16', Buffer.from(`\uFEFF${PUZZLE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${PUZZLE}`, 'utf16le').swap16()],
  ['Windows-1252 with a title', ansi(`État \x96 août\n${PUZZLE}`)],
  ['Windows-1252 with a remark', ansi(`${PUZZLE}# \x96 à voir\n`)],
  ['Windows-1252 with non-breaking spaces', ansi(PUZZLE.replaceAll(' ', '\xa0'))],
])('reads %s', async (_, bytes) => {
  const plain = await solve(PUZZLE);
  expect(plain.out).toContain('one solution');
  expect(await solve(bytes)).toEqual(plain);
});

test.each([
  [1, PUZZLE.replace('2 0 1', '2 \x96 1')],
  [1, PUZZLE.replace('2 0 1', '2,\x96,1')],
  [1, PUZZLE.replace('2 0 1', '2\xa0\x96\xa01')],
  [2, `Title\n\xa0given B2 water\n${PUZZLE}`],
])('any other byte that does not decode is refused, on line %i', async (line, text) => {
  expect((await solve(ansi(text))).err).toContain(
    `Line ${line}: A character cannot be read. Save the file as UTF-8.`,
  );
});

test('a battle in Windows-1252 follows the same rule', async () => {
  expect((await simulate(ansi(`État\n${BATTLE.replace('0:0', '0\xa00')}`))).out).toContain('Player 1 wins');
  expect((await simulate(ansi(BATTLE.replace('0:0', '\xbd:0')))).err).toMatch(/Line 3: .* UTF-8/);
});

test.each([`given \x1b[2J${'x'.repeat(1e6)} left`, `given A1 \x9b\u202e`, `format ${'9'.repeat(1e6)}`])(
  'a word from a file reaches the terminal short and harmless (%#)',
  async (line) => {
    const { err } = await solve(PUZZLE + line);
    expect(err).toMatch(/^battleships: standard input: Line 5: [^\p{C}]{1,120}\n$/u);
  },
);
