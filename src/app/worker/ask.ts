import { spawn } from './spawn.js';
import type { Tasks } from './tasks.js';

type Runner = Record<keyof Tasks, (...args: unknown[]) => unknown>;
type Connection = { runner: Runner; lost: Promise<never> };

const LOST = Symbol('the worker is lost');
let connection: Promise<Connection | null> | undefined;

async function connect(): Promise<Connection | null> {
  try {
    const worker = spawn(); // throws for a page opened as a file
    const lost = new Promise<never>((_, reject) => worker.addEventListener('error', () => reject(LOST)));
    lost.catch(() => (connection = Promise.resolve(null)));
    const { wrap } = await import('comlink');
    return { runner: wrap(worker) as unknown as Runner, lost };
  } catch {
    return null;
  }
}

/** Runs a task in the worker, which is loaded on first use. Where no worker will run, the page does the work. */
export async function ask<Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  const worker = await (connection ??= connect());
  try {
    if (worker)
      return (await Promise.race([worker.runner[name](...args), worker.lost])) as ReturnType<Tasks[Name]>;
  } catch (error) {
    if (error !== LOST) throw error;
  }
  const { tasks } = await import('./tasks.js');
  return (tasks as unknown as Runner)[name](...args) as ReturnType<Tasks[Name]>;
}
