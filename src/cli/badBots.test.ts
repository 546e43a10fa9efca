import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { scriptedBot, until } from '../contest/testing.js';
import { battleships } from './battleships.js';
import { read, run, scratchFolder } from './testing.js';

const path = scratchFolder();
const file = (name, text) => (writeFileSync(path(name), text), path(name));

/** Plays two games against the Cadet, and gives the bot's forfeits and what its author is told. */
async function fight(bot, moveMs = 20_000) {
  const options = `--games 2 --rules mediterranean --seed 1 --json --move-time ${moveMs}`.split(' ');
  const { status, out, err } = await run(battleships, ['match', bot, 'cadet', ...options]);
  const [{ forfeits, wins }] = JSON.parse(out).pairs;
  expect([status, forfeits[1], wins[0] + wins[1]]).toEqual([0, 0, 2]);
  return { forfeits: forfeits[0], err };
}

/** A bot that does this at its first `fire`, and behaves once it is started again. */
const badOnce = (fault) =>
  scriptedBot(
    path('bad.cjs'),
    `if (word === 'fire' && !fs.existsSync(__filename + '.done')) {
      fs.writeFileSync(__filename + '.done', '');
      console.error('my last words');
      ${fault};
      return;
    }`,
  );

const flood = (text, stream = 1) =>
  `for (;;) try { fs.writeSync(${stream}, '${text}'.repeat(5000)); } catch {}`;

test.each([
  ['is too slow', "setTimeout(() => say('A1'), 5000)", 'took more than 1000 ms.', '(none)'],
  ['loops', "process.on('SIGTERM', () => {}); for (;;);", 'took more than 1000 ms.', '(none)'],
  ['does not end its line', "fs.writeSync(1, 'A1')", 'End each answer with a newline', 'A1'],
  ['floods blank lines', flood('\\n'), 'took more than 1000 ms.', '(none)'],
  ['exits', 'process.exit(3)', 'exited with status 3.', '(none)'],
  ['is killed', "process.kill(process.pid, 'SIGKILL')", /ended by SIGKILL|status 137/, '(none)'],
  ['fires off the grid', "say('F6')", 'answered illegally', 'F6'],
  ['fires twice at once', "say('A1 A2')", 'Fire at 1 square, not 2.', 'A1 A2'],
  ['prints to debug', "say('here I am')", 'print anything else to standard error', 'here I am'],
  ['floods lines', flood('spam\\n'), 'answered illegally', 'spam'],
  ['floods one line', flood('x'), 'wrote a line of over 64 kB.', `${'x'.repeat(200)}…`],
])('a bot that %s forfeits that game alone, and is told why', async (_, fault, reason, answer) => {
  const { forfeits, err } = await fight(badOnce(fault), /took|newline/.test(reason) ? 1000 : undefined);
  const [first, ...details] = err.trimEnd().split('\n');
  expect(forfeits).toBe(1);
  expect(first).toContain('forfeited game 1 against cadet. It ');
  expect(first).toMatch(reason);
  expect(details.slice(0, 4)).toEqual([
    '  Question: fire 1',
    `  Answer: ${answer}`,
    '  The end of its standard error:',
    '    my last words',
  ]);
});

test.each([
  ['repeats a shot', "if (word === 'fire') return say('A1')", 'A1 has already been fired at.'],
  ['overlaps its ships', "if (word === 'place') return say('A1h A1v D4h E2h')", 'Question: place'],
])('a bot that always %s is reported once, with a count', async (_, quirk, reason) => {
  const { forfeits, err } = await fight(scriptedBot(path('bad.cjs'), quirk));
  expect(forfeits).toBe(2);
  expect(err.match(/forfeited.*?It/g)).toEqual(['forfeited game 1 against cadet, and 1 more like it. It']);
  expect(err).toContain(reason);
});

test.each([
  ['classic', 'sonar C7', 'These rules have no such weapon.'],
  ['arsenal', 'barrage C7', 'Not enough charges: that takes 5, and you have 3.'],
  ['arsenal', 'sonar C7 D7', 'Give one square, as in sonar C7.'],
  ['arsenal', 'torpedo A6', 'then up, down, left or right, as in torpedo A6 right.'],
  ['arsenal', 'torpedo B6 right', 'A torpedo enters at an edge square, heading inwards.'],
  ['archipelago', 'C3', 'C3 is land.'],
])('under %s rules, the answer %s forfeits with its cause', async (rules, answer, cause) => {
  const bot = scriptedBot(path('bad.cjs'), `if (word === 'fire') return say('${answer}')`);
  const rival = scriptedBot(path('rows.cjs'));
  const { err } = await run(battleships, ['match', bot, rival, '--games', '1', '--rules', rules]);
  expect(err).toContain(`${cause}\n  Question: fire 1\n  Answer: ${answer}\n`);
});

test('a bot may take longer to start, and write as much as it likes on standard error', async () => {
  const quirk = `if (word === 'match') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
    if (word === 'place') return process.stderr.write('x'.repeat(500_000), () => say('random'))`;
  expect(await fight(scriptedBot(path('slow.cjs'), quirk), 1000)).toEqual({ forfeits: 0, err: '' });
});

test.each([
  ['throws', 'throw new Error("oops")', /failed: oops\n +at .*bad\.mjs:1/],
  ['loops', 'for (;;);', /took more than 1000 ms\.\n/],
  ['returns nothing', '', /answered illegally.*\n.*\n {2}Answer: .*undefined/],
])('a module that %s harms only itself', async (what, body, reason) => {
  const { forfeits, err } = await fight(
    file('bad.mjs', `export default () => { ${body} };`),
    what === 'loops' ? 1000 : undefined,
  );
  expect(forfeits).toBe(2);
  expect(err).toMatch(reason);
});

test('those that cannot start are reported once each, and the others play on', async () => {
  const lost = file('lost', '#!/no/such/program\n');
  chmodSync(lost, 0o755);
  const reasons = {
    nelson: 'nelson is neither a file nor one of cadet',
    [file('Bot.java', '')]: 'make it executable',
    [lost]: 'the program on its #! line is missing',
    [`${lost}/inside`]: 'ENOTDIR',
    [file('broken.mjs', 'export default (')]: 'cannot load',
  };
  const { status, out, err } = await run(battleships, [
    'match',
    ...Object.keys(reasons),
    'cadet',
    'captain',
    '--games',
    '4',
    '--json',
  ]);
  const reports = err.trimEnd().split('\n\n');
  expect(status).toBe(0);
  expect(reports).toEqual(Object.values(reasons).map((reason) => expect.stringContaining(reason)));
  expect(JSON.parse(out).standings).toMatchObject([
    { name: 'captain', wins: 24, forfeits: 0 },
    { name: 'cadet', wins: 20, forfeits: 0 },
    ...Object.keys(reasons).map((name) => ({ name, wins: 0, losses: 24, forfeits: 24 })),
  ]);
});

/** A process that has died stays listed, as a zombie, where nothing reaps orphans. */
function isAlive(pid) {
  try {
    return (
      process.kill(Number(pid), 0) &&
      !(process.platform === 'linux' && /\) Z /.test(read(`/proc/${pid}/stat`)))
    );
  } catch {
    return false;
  }
}

describe('no process is left', () => {
  /** A bot that outstays its input, and starts a child. On Linux a second child leaves its process group. */
  const parent = (then) =>
    scriptedBot(
      path('parent.cjs'),
      `if (word === 'match') {
        const pids = [false, process.platform === 'linux'].map(
          (detached) => require('node:child_process').spawn('sleep', ['60'], { detached, stdio: 'inherit' }).pid,
        );
        fs.appendFileSync(${JSON.stringify(path('pids'))}, [process.pid, ...pids, ''].join(' '));
      }
      if (word === 'fire') { ${then} }`,
    );
  const pids = () => (existsSync(path('pids')) ? (read(path('pids')).match(/\d+/g) ?? []) : []);
  const anyAlive = () => pids().some(isAlive);

  test.each([
    ['after a match', '', 0],
    ['by a bot that crashes', 'process.exit(1)', 2],
  ])('%s', async (_, then, forfeits) => {
    expect(await fight(parent(then))).toMatchObject({ forfeits });
    expect(pids().length).toBeGreaterThanOrEqual(3);
    await until(() => !anyAlive());
  });

  test.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('after %s', async (signal, status) => {
    const contents = `import { battleships } from './src/cli/battleships.ts';
      await battleships(process.argv.slice(2), process, '');`;
    const outfile = 'node_modules/.cache/test/battleships.mjs';
    buildSync({
      stdin: { contents, resolveDir: '.' },
      outfile,
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
    });
    const bot = parent('return');
    const referee = spawn(process.execPath, [outfile, 'match', bot, bot, '--move-time', '30000']);
    await until(() => pids().length === 6);
    expect(anyAlive()).toBe(true);
    referee.kill(signal);
    expect(await once(referee, 'exit')).toEqual([status, null]);
    await until(() => !anyAlive());
  });
});
