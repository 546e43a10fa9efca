import { writeFileSync } from 'node:fs';
import { allCoords, formatCoord } from '../domain/grid/coords.js';
import { RULES, RULES_NAMES } from '../domain/rules/ruleSets.js';
import { cases } from '../domain/support/testing.js';
import { battleships } from './battleships.js';
import { read, run, scratchFolder } from './testing.js';

const path = scratchFolder();
const botNew = (name) => run(battleships, ['bot', 'new', path(name)]);

async function againstCadet(name, rules, games) {
  const options = `--rules ${rules} --games ${games} --seed 1 --move-time 20000 --json`.split(' ');
  const { out, err } = await run(battleships, ['match', path(name), 'cadet', ...options]);
  expect(err).toBe('');
  return JSON.parse(out).pairs[0].wins[0];
}

// The tests need only Node unless WITH_PYTHON is set, as it is in CI.
describe.each(process.env.WITH_PYTHON ? ['my bot.js', 'my bot.py'] : ['my bot.js'])(
  'the starter %s',
  (name) => {
    test.each(RULES_NAMES)('plays legally under %s rules', async (rules) => {
      await botNew(name);
      const wins = await againstCadet(name, rules, rules === 'classic' ? 20 : cases(4));
      // The games depend on the bot's path, which is new each time, and the Cadet wins one now and then.
      if (rules === 'classic') expect(wins).toBeGreaterThan(10);
    });

    test('uses the barrage', async () => {
      await botNew(name);
      const { out } = await run(
        battleships,
        ['play', '--vs', path(name), ...'--rules arsenal --seed 1 --move-time 20000'.split(' ')],
        {
          input: allCoords(RULES.classic).map(formatCoord).join('\n'),
        },
      );
      expect(out).toMatch(/'s barrage at [^]*Game over/);
    });
  },
);

test('a starter in a package of ES modules is one too', async () => {
  writeFileSync(path('package.json'), '{ "type": "module" }');
  await botNew('bots/mine.js');
  expect(await againstCadet('bots/mine.js', 'classic', 1)).toBe(1);
});

test('says how to fight the Cadet', async () => {
  expect((await botNew('my bot.py')).out).toContain(`npx battleships match '${path('my bot.py')}' cadet\n`);
});

test.each([
  ['mine.py', 'is there already'],
  ['mine.rb', 'ends in .py or .js'],
  ['random.py', "would hide Python's own random"],
])('refuses to write %s', async (name, cause) => {
  writeFileSync(path('mine.py'), 'my work');
  expect(await botNew(name)).toMatchObject({ status: 1, err: expect.stringContaining(cause) });
  expect(read(path('mine.py'))).toBe('my work');
});
