import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { consumer, shell } from './install.js';

const BATTLE = '2\n1\n0:0\n1:1\n1\n1:1\n0:1\n';
const inConsumer = (command) => shell(command, consumer('bare'));

async function playing() {
  const child = spawn(`${consumer('bare')}/node_modules/.bin/battleships`, ['play']);
  const heard = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (heard[name] += text));
  await expect.poll(() => heard.stdout).toContain('Fire at:');
  return { child, heard, exited: once(child, 'close') };
}

test('both programs run by npx, from the installed package', () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(inConsumer('npx --no -- battleships --version')).toBe(`${version}\n`);
  inConsumer('npx --no -- bpg 3 --rows 8');
  expect(inConsumer('head -n 2 puzzles_matrix.bp')).toBe('3\n8 10\n');
});

test('simulate takes input.txt to output.txt, as the library does', () => {
  writeFileSync(`${consumer('bare')}/input.txt`, BATTLE);
  inConsumer('npx --no -- battleships simulate');
  const script =
    "process.stdout.write(require('battleships/simulator').simulate(fs.readFileSync('input.txt', 'utf8')))";
  expect(inConsumer('cat output.txt')).toBe(inConsumer(`node -e "${script}"`));
  expect(inConsumer('tail -n 1 output.txt')).toBe('Player 1 wins\n');
});

test('Ctrl-C ends a game cleanly', async () => {
  const { child, heard, exited } = await playing();
  child.kill('SIGINT');
  expect(await exited).toEqual([0, null]);
  expect(heard).toEqual({ stdout: expect.stringMatching(/Left after 0 shots\.\n$/), stderr: '' });
});

test('a closed pipe, as after head, ends it quietly', async () => {
  const { child, heard, exited } = await playing();
  child.stdout.destroy();
  child.stdin.write('a1\n');
  expect(await exited).toEqual([0, null]);
  expect(heard.stderr).toBe('');
});

test("the arena plays a user's strategy in its threads, and reports a faulty one", () => {
  const arena = (name, source) => {
    writeFileSync(`${consumer('bare')}/${name}`, source);
    return inConsumer(
      `node_modules/.bin/battleships arena lieutenant ./${name} --games 120 --seed 1 --json 2>&1; echo $?`,
    );
  };
  const copy = arena('copy.js', "export { lieutenant as mine } from 'battleships/ai';");
  expect(JSON.parse(copy.replace(/0\n$/, '')).results[1].versusFirst).toEqual({ mean: 0, standardError: 0 });
  expect(arena('stuck.cjs', 'module.exports = () => ({ row: 0, col: 0 });')).toMatch(
    /^battleships: \.\/stuck\.cjs fired illegally at { row: 0, col: 0 } in game \d+, shot 2 \(seed 1\): A1 has already been fired at\.\n1\n$/,
  );
  expect(arena('throws.js', 'export default () => { throw new Error("oops"); };')).toMatch(
    /^battleships: \.\/throws\.js threw in .*: oops\n +at .*throws\.js:1:\d+/,
  );
  expect(arena('empty.js', 'export const x = 1;')).toMatch(
    /^battleships: \.\/empty\.js must export a strategy.*\n1\n$/,
  );
  expect(arena('broken.js', 'export default (')).toMatch(/^battleships: cannot load \.\/broken\.js: .*\n/);
  expect(arena('typed.ts', 'export default (view: unknown) => view;')).toMatch(
    /npx esbuild \.\/typed\.ts|fired illegally/,
  );
  const play = (name) =>
    inConsumer(`echo a1 | node_modules/.bin/battleships play --vs ./${name} 2>&1; echo $?`);
  expect(play('copy.js')).toMatch(/copy\.js fires at \w+/);
  expect(play('throws.js')).toMatch(/throws\.js failed: oops\n +at .*throws\.js:1:\d+[^]*\n1\n$/);
});
