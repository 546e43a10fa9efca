import { callTask, type TaskCall } from '../../ui/tasks.js';
import { workerPool } from '../../ui/worker/workerPool.js';
import { spawn } from './spawn.js';

const SOLVER_TASKS: string[] = [
  'appraisePuzzle',
  'checkPuzzle',
  'puzzleHint',
  'readPuzzles',
  'puzzleIn',
] satisfies (keyof typeof import('./tasks.js'))[];

/** Runs one of the site's tasks. */
export const runTask: (call: TaskCall) => Promise<unknown> = workerPool({
  spawn,
  isQuiet: (name) => SOLVER_TASKS.includes(name),
  async runOnPage(call) {
    const tasks = await import('./tasks.js');
    if (call.signal?.aborted) throw call.signal.reason;
    return callTask(tasks, call);
  },
});
