import { expose } from 'comlink';
import { packError } from './crossing.js';
import type { Runner, TaskName } from './job.js';
import { beginProgress } from './progress.js';
import * as tasks from './tasks.js';

expose((name: TaskName, args: unknown[]) => {
  beginProgress((share) => postMessage(share));
  try {
    return (tasks as unknown as Runner)[name](...args);
  } catch (error) {
    throw packError(error);
  }
});
