import { battleships } from './battleships.js';
import { run } from './testing.js';

test.each([
  '',
  'admin',
  'admin ban',
  'play',
  'simulate',
  'arena',
  'puzzle',
  'puzzle generate',
  'puzzle solve',
  'puzzle grade',
])('"%s" has help with an example, and a version', async (command) => {
  expect(await run(battleships, `${command} --help`)).toMatchObject({
    status: 0,
    out: expect.stringMatching(/Examples?:\n +battleships /),
  });
  expect(await run(battleships, `${command} --version`)).toEqual({ status: 0, out: '9.9.9\n', err: '' });
});

test.each([
  ['plya', "unknown command 'plya' (Did you mean play?)"],
  ['play --fast', "unknown option '--fast'"],
  ['play --rules arctic', 'classic, mediterranean'],
  ['play --vs nelson', 'cadet, lieutenant'],
  ['play --size big', 'Give one side, such as 10, or rows by columns'],
  ['play --size 27', 'Rows must be a whole number from 1 to 26, not 27.'],
  ['play --size 3', 'This fleet cannot fit on a grid of 3 by 3.'],
  ['arena --games 0', 'Give a whole number from 1 to 10000000.'],
  ['arena nelson', 'nelson is neither a file nor one of cadet'],
  ['arena --rules russian --placing corner', 'too large for the "corner" placing'],
  ['puzzle generate --fleet big', 'Give the lengths'],
  ['puzzle generate --size 6 --fleet 1 --grade hard', 'No hard puzzle was found'],
  ['puzzle solve', 'standard input: There is no puzzle here'],
  ['simulate a b', 'too many arguments'],
])('"%s" fails with one line', async (args, cause) => {
  const { status, out, err } = await run(battleships, args);
  expect([status, out]).toEqual([1, '']);
  expect(err).toMatch(/^battleships: .+\n$/);
  expect(err).toContain(cause);
});
