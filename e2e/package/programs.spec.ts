import { expect, test } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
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

test('a closed pipe gets one line and status 1', async () => {
  const { child, heard, exited } = await playing();
  child.stdout.destroy();
  child.stdin.write('a1\n');
  expect(await exited).toEqual([1, null]);
  expect(heard.stderr).toBe('battleships: cannot write the output: the pipe was closed\n');
});
