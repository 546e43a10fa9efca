import { expose } from 'comlink';
import type { Runner, TaskName } from './job.js';
import { beginProgress } from './progress.js';
import * as tasks from './tasks.js';

expose((name: TaskName, args: unknown[]) => {
  beginProgress((share) => postMessage(share));
  return (tasks as unknown as Runner)[name](...args);
});
