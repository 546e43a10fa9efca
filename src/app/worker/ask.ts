import type { Job, TaskName, Tasks } from './job.js';

/** Runs a task in a worker, and gives its answer. */
export type Ask = <Name extends TaskName>(
  name: Name,
  ...args: Parameters<Tasks[Name]>
) => Promise<ReturnType<Tasks[Name]>>;

/** An `ask` whose tasks stop when the signal is aborted, and tell how far they have got. */
export function askFor(owner: Pick<Job, 'signal' | 'onProgress'>): Ask {
  return async (name, ...args) => {
    const { runJob } = await import('./runJob.js');
    return (await runJob({ ...owner, name, args })) as ReturnType<Tasks[typeof name]>;
  };
}
