// Each job has a worker to itself. So nothing waits in a queue, and a job is stopped by ending its worker.
import { wrap } from 'comlink';
import { t } from '../../languages/current.js';
import { unpackError } from './crossing.js';
import type { Job, Runner, TaskName } from './job.js';
import { spawn } from './spawn.js';

type Thread = { worker: Worker; run: (name: TaskName, args: unknown[]) => Promise<unknown> };
type Outcome = { answer: unknown } | { error: unknown } | 'silent' | 'cannot-start';

/** A worker that dies tells nobody, so one that is silent for this long is replaced. */
const PATIENCE_MS = 4000;
/** The puzzle solver says nothing while it searches. */
const SOLVER_PATIENCE_MS = 60_000;
const SOLVER_TASKS: TaskName[] = ['appraisePuzzle', 'checkPuzzle', 'puzzleHint', 'readPuzzles', 'puzzleIn'];
/** Each try waits so many times as long, in case the machine is only slow. */
const TRIES = [1, 3, 9];
const MOST_IDLE = 2;

const idle: Thread[] = [];

function takeThread(): Thread | undefined {
  if (idle.length > 0) return idle.pop();
  try {
    const worker = spawn();
    return { worker, run: wrap<Thread['run']>(worker) };
  } catch {
    return undefined; // as in a page opened as a file
  }
}

async function tryInWorker({ name, args, signal, onProgress }: Job, leeway: number): Promise<Outcome> {
  const thread = takeThread();
  if (!thread) return 'cannot-start';
  const { worker, run } = thread;
  let resolve!: (outcome: Outcome) => void;
  const ended = new Promise<Outcome>((settle) => (resolve = settle));

  let timer = setTimeout(resolve, PATIENCE_MS * leeway, 'silent');
  const patience = SOLVER_TASKS.includes(name) ? SOLVER_PATIENCE_MS : PATIENCE_MS;
  worker.onmessage = ({ data: share }) => {
    if (typeof share !== 'number') return; // Comlink's own
    clearTimeout(timer);
    timer = setTimeout(resolve, patience * leeway, 'silent');
    if (share > 0) onProgress?.(share);
  };
  worker.onerror = () => resolve('cannot-start');
  const drop = (): void => resolve({ error: signal!.reason });
  signal?.addEventListener('abort', drop);
  run(name, args).then(
    (answer) => resolve({ answer }),
    (error: unknown) => resolve({ error: unpackError(error) }),
  );

  const outcome = await ended;
  clearTimeout(timer);
  signal?.removeEventListener('abort', drop);
  worker.onmessage = null;
  const hasAnswered = typeof outcome === 'object' && 'answer' in outcome;
  if (hasAnswered && idle.length < MOST_IDLE) idle.push(thread);
  else worker.terminate();
  return outcome;
}

async function runInPage({ name, args, signal }: Job): Promise<unknown> {
  const tasks = (await import('./tasks.js')) as unknown as Runner;
  if (signal?.aborted) throw signal.reason;
  return tasks[name](...args);
}

/** Runs a job in a worker. Where none will start, the page does the work. */
export async function runJob(job: Job): Promise<unknown> {
  for (const leeway of TRIES) {
    if (job.signal?.aborted) throw job.signal.reason;
    const outcome = await tryInWorker(job, leeway);
    if (outcome === 'silent') continue;
    if (outcome === 'cannot-start') return runInPage(job);
    if ('error' in outcome) throw outcome.error;
    return outcome.answer;
  }
  throw new Error(t('The browser keeps stopping this work. It may be short of memory.'));
}
