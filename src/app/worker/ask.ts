import { askThrough, type AskOf, type TaskCall } from '../../ui/tasks.js';

/** Runs one of the site's tasks in a worker, and gives its result. */
export type Ask = AskOf<typeof import('./tasks.js')>;

/** An `ask` whose tasks stop when the signal is aborted, and tell how far they have got. */
export function askFor(owner: Pick<TaskCall, 'signal' | 'onProgress'>): Ask {
  return askThrough(async (call) => (await import('./pool.js')).runTask({ ...owner, ...call }));
}
