/** Slow functions by name. They take and give plain data, so that a worker can run them. */
export type Tasks = Record<string, (...args: never[]) => unknown>;

/** Runs one of these tasks by its name, and gives its result later. */
export type AskOf<T extends Tasks> = <Name extends keyof T & string>(
  name: Name,
  ...args: Parameters<T[Name]>
) => Promise<ReturnType<T[Name]>>;

/** One call of a task. `signal` stops it, and `onProgress` hears what share of it is done. */
export type TaskCall = {
  name: string;
  args: unknown[];
  signal?: AbortSignal;
  onProgress?(share: number): void;
};

/** Calls a task here and now. */
export function callTask(tasks: Tasks, { name, args }: TaskCall): unknown {
  return tasks[name]!(...(args as never[]));
}

/** An `ask` that hands each call to `run`. */
export function askThrough<T extends Tasks>(run: (call: TaskCall) => Promise<unknown>): AskOf<T> {
  return (name, ...args) => run({ name, args }) as Promise<ReturnType<T[typeof name]>>;
}

/** Runs a task on the page's own thread, after a pause in which the page can draw. */
export async function runOnPage(tasks: Tasks, call: TaskCall): Promise<unknown> {
  await new Promise((resolve) => setTimeout(resolve));
  return callTask(tasks, call);
}

/** An `ask` that needs no worker. */
export function onPage<T extends Tasks>(tasks: T): AskOf<T> {
  return askThrough((call) => runOnPage(tasks, call));
}
