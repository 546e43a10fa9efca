import { expose } from 'comlink';
import { callTask, type Tasks } from '../tasks.js';
import { packError } from './errors.js';
import { beginProgress } from './progress.js';

/** Inside a worker, answers the calls that a `workerPool` sends. */
export function serveTasks(tasks: Tasks): void {
  expose((name: string, args: unknown[]) => {
    beginProgress((share) => postMessage(share));
    try {
      return callTask(tasks, { name, args });
    } catch (error) {
      throw packError(error);
    }
  });
}
