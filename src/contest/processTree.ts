import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import type { Launch } from './entrants.js';
import { PYTHON_SETTINGS } from './python.js';

/** All that a bot starts inherits this variable, by which it can be found even if it leaves the bot's process group. */
const MARK = 'BATTLESHIPS_BOT';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** npm and sudo put the whole command line, and so the seed, in these variables. */
const TELLTALES = /^(npm_|SUDO_COMMAND$)/i;

/** A bot's process. `kill` ends it and all that it has started, as does the end of this process. */
export type ProcessTree = { readonly child: ChildProcessWithoutNullStreams; readonly kill: () => void };

const running = new Set<() => void>();
const killAll = (): void => running.forEach((kill) => kill());

/** Leaves Ctrl-C to whoever else listens for it, as `play` does. They stop their own bot. */
function onSignal(signal: (typeof SIGNALS)[number]): void {
  if (process.listenerCount(signal) === 1) process.exit(128 + constants.signals[signal]);
}

function watchForExit(method: 'on' | 'off'): void {
  process[method]('exit', killAll);
  for (const signal of SIGNALS) process[method](signal, onSignal);
}

/** Errors are ignored here: a process may end at any moment, or belong to another user. */
function ifStillThere<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

function killTree(pid: number, mark: string): void {
  if (process.platform === 'win32') return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  ifStillThere(() => process.kill(-pid, 'SIGKILL'));
  for (const other of process.platform === 'linux' ? readdirSync('/proc').filter(Number) : [])
    ifStillThere(
      () => readFileSync(`/proc/${other}/environ`).includes(mark) && process.kill(Number(other), 'SIGKILL'),
    );
}

/** Starts a bot in a process group of its own. */
export async function spawnTree({ command, args, cwd }: Launch): Promise<ProcessTree> {
  const mark = randomUUID();
  const inherited = Object.entries(process.env).filter(([name]) => !TELLTALES.test(name));
  const child = spawn(command, args ?? [], {
    cwd,
    shell: !args,
    detached: process.platform !== 'win32',
    env: { ...Object.fromEntries(inherited), ...PYTHON_SETTINGS, [MARK]: mark },
  });
  await once(child, 'spawn');
  function kill(): void {
    if (!running.delete(kill)) return;
    killTree(child.pid!, mark);
    if (running.size === 0) watchForExit('off');
  }
  if (running.size === 0) watchForExit('on');
  running.add(kill);
  return { child, kill };
}
