/** Slow functions by name. They take and give plain data, so that a worker can run them. */
export type Tasks = Record<string, (...args: never[]) => unknown>;

/** The same functions, answering later. */
export type Deferred<T extends Tasks> = {
  [Name in keyof T]: (...args: Parameters<T[Name]>) => Promise<ReturnType<T[Name]>>;
};

/** Hands every call of these tasks to `run`. */
export function deferred<T extends Tasks>(
  tasks: T,
  run: (name: string, args: never[]) => Promise<unknown>,
): Deferred<T> {
  const entries = Object.keys(tasks).map((name) => [name, (...args: never[]) => run(name, args)]);
  return Object.fromEntries(entries) as Deferred<T>;
}

/** Runs tasks on the page's own thread. Each waits its turn, so that the page can answer and draw in between. */
export function onPage<T extends Tasks>(tasks: T): Deferred<T> {
  return deferred(tasks, async (name, args) => {
    await new Promise((resolve) => setTimeout(resolve));
    return tasks[name]!(...args);
  });
}
