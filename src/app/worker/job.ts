import type { OnProgress } from '../../ai/review/progress.js';

/** The functions that a worker can run. */
export type Tasks = typeof import('./tasks.js');
/** The name of one of them. */
export type TaskName = keyof Tasks;
/** The same functions, for calling by name. */
export type Runner = Record<TaskName, (...args: unknown[]) => unknown>;

/** One call of a task. */
export type Job = { name: TaskName; args: unknown[]; signal?: AbortSignal; onProgress?: OnProgress };
