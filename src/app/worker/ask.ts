import { spawn } from './spawn.js';

type Tasks = typeof import('./tasks.js');
type Run = (name: keyof Tasks, args: unknown[]) => Promise<unknown>;
type Runner = Record<keyof Tasks, (...args: unknown[]) => Promise<unknown>>;

const runInPage: Run = async (name, args) =>
  ((await import('./tasks.js')) as unknown as Runner)[name](...args);

let connection: Promise<Run> | undefined;

async function connect(): Promise<Run> {
  const { wrap } = await import('comlink');
  const worker = spawn();
  const remote = wrap(worker) as unknown as Runner;
  const unanswered = new Set<() => void>();
  // A worker that fails to load says so only here, and answers nothing.
  worker.addEventListener('error', () => {
    connection = Promise.resolve(runInPage);
    for (const askAgain of unanswered) askAgain();
  });
  return (name, args) =>
    new Promise((resolve, reject) => {
      const askAgain = (): void => resolve(runInPage(name, args));
      unanswered.add(askAgain);
      void remote[name](...args)
        .then(resolve, reject)
        .finally(() => unanswered.delete(askAgain));
    });
}

/** Runs a task in the worker, which is loaded on first use. Where none will run, as in a page opened as a file, the page does the work. */
export async function ask<Name extends keyof Tasks>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<ReturnType<Tasks[Name]>> {
  const run = await (connection ??= connect().catch(() => runInPage));
  return (await run(name, args)) as ReturnType<Tasks[Name]>;
}
