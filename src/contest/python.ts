import { spawnSync } from 'node:child_process';

/** Not every install on Windows has `py`, and a `python` there may only point to the Store. */
const ON_WINDOWS = ['py', 'python', 'python3'];

/** Python's output is not held back, and its pipes and files are in UTF-8 rather than Windows's code page. */
export const PYTHON_SETTINGS = { PYTHONUNBUFFERED: '1', PYTHONUTF8: '1' } as const;

/** The command that runs Python. If none does, it is the one to ask for. */
export function pythonCommand(platform: NodeJS.Platform = process.platform): string {
  if (platform !== 'win32') return 'python3';
  const works = (command: string): boolean =>
    spawnSync(command, ['--version'], { env: process.env }).status === 0;
  return ON_WINDOWS.find(works) ?? 'python';
}
