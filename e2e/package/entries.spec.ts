import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';
import { consumer, shell, tarball } from './install.js';

const bundle = (contents, options) =>
  buildSync({ stdin: { contents, resolveDir: consumer('bare') }, bundle: true, write: false, ...options })
    .outputFiles[0].text;

const GAME = `
  const board = new Gameboard(RULES.classic);
  board.placeShips(createRng(1));
  while (!board.isGameOver()) board.receiveAttack(captain(board.opponentView(), Math.random));
  const sunk = board.opponentView().shots.filter((shot) => shot.ship).length;`;
const IMPORTS =
  "import { Gameboard, RULES, createRng } from 'battleships'; import { captain } from 'battleships/ai';";
const REQUIRES =
  "const { Gameboard, RULES, createRng } = require('battleships'), { captain } = require('battleships/ai');";

test('publint and attw pass', () => {
  expect(shell(`npx publint --strict ${tarball()}`)).toContain('All good');
  expect(shell(`npx attw ${tarball()}`)).toContain('No problems found');
});

test('the classes run with no React: by import, by require, and in a worker', async ({ page }) => {
  expect(existsSync(`${consumer('bare')}/node_modules/react`)).toBe(false);
  const node = (type, code) =>
    shell(`node --input-type=${type} -e "${code} console.log(String(sunk))"`, consumer('bare'));
  expect(node('module', IMPORTS + GAME)).toBe('5\n');
  expect(node('commonjs', REQUIRES + GAME)).toBe('5\n');
  expect(node('commonjs', "const sunk = typeof require('battleships/live').connect;")).toBe('function\n');
  expect(existsSync(`${consumer('bare')}/node_modules/socket.io-client`)).toBe(false);
  const inWorker = (code) =>
    new Promise((resolve) => {
      new Worker(URL.createObjectURL(new Blob([code]))).onmessage = (event) => resolve(event.data);
    });
  expect(await page.evaluate(inWorker, bundle(`${IMPORTS + GAME} postMessage(sunk);`))).toBe(5);
});

test('an imported Gameboard works in a required Player', () => {
  const code = `${IMPORTS} import { createRequire } from 'node:module';
    const { Player } = createRequire(process.cwd() + '/')('battleships');
    const [ann, bob] = ['Ann', 'Bob'].map((name) => {
      const board = new Gameboard(RULES.classic);
      board.placeShips();
      return new Player({ name, board });
    });
    Player.pair(ann, bob);
    bob.subscribe(() => console.log(String(bob.isMyTurn)));
    ann.shootTheEnemy();`;
  expect(shell(`node --input-type=module -e "${code}"`, consumer('bare'))).toBe('true\n');
});

test("both builds of the React entries keep 'use client'", () => {
  for (const entry of ['esm/react', 'cjs/react', 'esm/widgets', 'cjs/widgets']) {
    const code = readFileSync(`${consumer('bare')}/node_modules/battleships/dist/${entry}/index.js`, 'utf8');
    expect(code).toMatch(/^("use strict";\n)?'use client';/);
  }
});

test('Board and its hooks add at most 14 kB gzipped to their peers', () => {
  const code = bundle("export { Board, useGameboard, usePlayer } from 'battleships/react';", {
    minify: true,
    format: 'esm',
    external: ['react', 'styled-components'],
  });
  expect(gzipSync(code).length).toBeLessThanOrEqual(14_000);
  expect(code).not.toContain('Shuffle');
});

for (const react of ['18', '19']) {
  test(`a consumer on React ${react} type-checks, and can require Board`, () => {
    const tsc = resolve('node_modules/typescript/bin/tsc');
    const flags = '--noEmit --strict --jsx react-jsx --module nodenext';
    expect(
      shell(`node ${tsc} ${flags} client.tsx online.tsx required.cts 2>&1 || true`, consumer(react)),
    ).toBe('');
    expect(shell(`node -p "typeof require('battleships/react').Board.render"`, consumer(react))).toBe(
      'function\n',
    );
  });
}
