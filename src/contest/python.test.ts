import { writeFileSync } from 'node:fs';
import { scratchFolder } from '../cli/testing.js';
import { pythonCommand } from './python.js';

const path = scratchFolder();

test.each([
  [{ py: 0, python: 0 }, 'py'],
  [{ python: 0 }, 'python'],
  [{ py: 1, python: 49, python3: 0 }, 'python3'],
])('on Windows, of commands that exit with %j, Python is %s', (statuses, command) => {
  for (const [name, status] of Object.entries(statuses))
    writeFileSync(path(name), `#!/bin/sh\nexit ${status}`, { mode: 0o755 });
  jest.replaceProperty(process, 'env', { PATH: path() });
  expect(pythonCommand('win32')).toBe(command);
});
