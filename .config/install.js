// Lets npm's scripts work on a fresh clone, and after a pull that changes the lockfile.
import { execSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const installedAt = changedAt('node_modules/.package-lock.json');
const CLOCK_SLACK_MS = 5000; // npm writes its own record just before the lockfile

const isStale = installedAt + CLOCK_SLACK_MS < changedAt('package-lock.json');
const lacksTools = !existsSync('node_modules/typescript');

if (isStale || lacksTools) {
  console.error('Installing dependencies…');
  execSync('npm ci --ignore-scripts --include=dev', { stdio: ['ignore', 2, 2] });
}
