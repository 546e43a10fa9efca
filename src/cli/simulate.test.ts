import { lstatSync, readdirSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { simulate } from '../simulator/index.js';
import { battleships } from './battleships.js';
import { read, run, scratchFolder } from './testing.js';

const INPUT = '2\n1\n0:0\n1:1\n1\n1:1\n0:1\n';
const path = scratchFolder();
const toFile = (input, output = path('out.txt')) => run(battleships, ['simulate', input, '-o', output]);

test('reads a UTF-16 file, writes the result, and says so', async () => {
  writeFileSync(path('in.txt'), `\uFEFF${INPUT}`, 'utf16le');
  expect(await toFile(path('in.txt'))).toEqual({
    status: 0,
    out: 'Starting game...\nGame over, thanks for playing :)\n',
    err: '',
  });
  expect(read(path('out.txt'))).toBe(simulate(INPUT));
});

test('as a filter it prints the result alone', async () => {
  expect(await run(battleships, 'simulate - -o -', { input: INPUT })).toEqual({
    status: 0,
    out: simulate(INPUT),
    err: '',
  });
});

test('writes through a link', async () => {
  writeFileSync(path('in.txt'), INPUT);
  writeFileSync(path('real.txt'), 'old');
  symlinkSync(path('real.txt'), path('out.txt'));
  await toFile(path('in.txt'));
  expect([lstatSync(path('out.txt')).isSymbolicLink(), read(path('real.txt'))]).toEqual([
    true,
    simulate(INPUT),
  ]);
});

test.each([
  ['missing.txt', 'out.txt', 'missing.txt: no such file or folder'],
  ['.', 'out.txt', ': it is a folder'],
  ['bad.txt', 'out.txt', 'bad.txt: Line 4: 7:7 is off the grid'],
  ['huge.txt', 'out.txt', 'huge.txt: The input is over 5 MB.'],
  ['in.txt', 'nowhere/out.txt', 'out.txt: no such file or folder'],
  ['in.txt', '.', ': it is a folder'],
  ['in.txt', 'in.txt', 'in.txt: it is the input file'],
])('%s to %s fails with one line, and leaves old files whole', async (input, output, cause) => {
  const files = { 'bad.txt': INPUT.replace('1:1', '7:7'), 'huge.txt': '', 'in.txt': INPUT, 'out.txt': 'old' };
  for (const [name, text] of Object.entries(files)) writeFileSync(path(name), text);
  truncateSync(path('huge.txt'), 5_000_001);
  const { status, err } = await toFile(path(input), path(output));
  expect(err).toMatch(/^battleships: .+\n$/);
  expect(err).toContain(cause);
  expect([status, read(path('out.txt')), read(path('in.txt'))]).toEqual([1, 'old', INPUT]);
  expect(readdirSync(path())).toEqual(Object.keys(files));
});

test('too much standard input is refused', async () => {
  const { err } = await run(battleships, 'simulate - -o -', { input: ' '.repeat(5_000_001) });
  expect(err).toBe('battleships: standard input: The input is over 5 MB.\n');
});
