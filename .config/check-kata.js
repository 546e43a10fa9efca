// Follows docs/kata.md on a copy of the source: applies its diffs, then runs the type check and Player's suite.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A diff's lines as they are before it ('-') or after it ('+'). */
function sideOf(diff, sign) {
  const lines = diff.split('\n').filter((line) => line === '' || line[0] === ' ' || line[0] === sign);
  return lines.map((line) => line.slice(1)).join('\n');
}

/** Applies each diff to the last file that the text named before it. */
function applyDiffs(kata, folder) {
  let path;
  for (const [, named, diff] of kata.matchAll(/`(src\/[^`]+)`|```diff\n([^]*?)```/g)) {
    path = named ?? path;
    if (!diff) continue;
    const pieces = readFileSync(join(folder, path), 'utf8').split(sideOf(diff, '-'));
    if (pieces.length !== 2) throw new Error(`This diff of the kata must fit ${path} in one place:\n${diff}`);
    writeFileSync(join(folder, path), pieces.join(sideOf(diff, '+')));
  }
}

const copy = realpathSync(mkdtempSync(join(tmpdir(), 'battleships-kata-')));
const run = (tool, ...args) =>
  execFileSync(process.execPath, [`node_modules/${tool}`, ...args], { cwd: copy, stdio: 'inherit' });
try {
  for (const path of ['src', '.config', 'package.json', 'tsconfig.json', 'jest.config.js'])
    cpSync(path, join(copy, path), { recursive: true });
  symlinkSync(realpathSync('node_modules'), join(copy, 'node_modules'), 'junction');
  applyDiffs(readFileSync('docs/kata.md', 'utf8'), copy);
  run('jest/bin/jest.js', '--runTestsByPath', 'src/domain/Player.test.ts');
  run('typescript/bin/tsc');
} finally {
  rmSync(copy, { recursive: true });
}
