// Each call has a worker to itself. So nothing waits in a queue, and a call is stopped by ending its worker.
import { wrap } from 'comlink';
import { t } from '../../languages/current.js';
import type { TaskCall } from '../tasks.js';
import { unpackError } from './errors.js';

type PoolOptions = {
  /** Starts a worker that calls `serveTasks`. It may throw. */
  spawn(): Worker;
  /** Whether a task may work for long without reporting progress, as the puzzle solver does. */
  isQuiet(name: string): boolean;
  runOnPage(call: TaskCall): Promise<unknown>;
};
type Pool = PoolOptions & { idle: Thread[] };
type Thread = { worker: Worker; run: (name: string, args: unknown[]) => Promise<unknown> };
type Outcome = { answer: unknown } | { error: unknown } | 'silent' | 'cannot-start';

/** A worker that dies tells nobody, so one that is silent for this long is replaced. */
const PATIENCE_MS = 4000;
const QUIET_PATIENCE_MS = 60_000;
/** Each try waits so many times as long, in case the machine is only slow. */
const TRIES = [1, 3, 9];
const MOST_IDLE = 2;

function takeThread({ idle, spawn }: Pool): Thread | undefined {
  if (idle.length > 0) return idle.pop();
  try {
    const worker = spawn();
    return { worker, run: wrap<Thread['run']>(worker) };
  } catch {
    return undefined; // as in a page opened as a file
  }
}

async function tryInWorker(
  pool: Pool,
  { name, args, signal, onProgress }: TaskCall,
  leeway: number,
): Promise<Outcome> {
  const thread = takeThread(pool);
  if (!thread) return 'cannot-start';
  const { worker, run } = thread;
  let resolve!: (outcome: Outcome) => void;
  const ended = new Promise<Outcome>((settle) => (resolve = settle));

  let timer = setTimeout(resolve, PATIENCE_MS * leeway, 'silent');
  const patience = pool.isQuiet(name) ? QUIET_PATIENCE_MS : PATIENCE_MS;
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
  if (hasAnswered && pool.idle.length < MOST_IDLE) pool.idle.push(thread);
  else worker.terminate();
  return outcome;
}

/** Makes the function that runs a task in a worker. Where none will start, the page does the work. */
export function workerPool(options: PoolOptions): (call: TaskCall) => Promise<unknown> {
  const pool: Pool = { ...options, idle: [] };
  return async (call) => {
    for (const leeway of TRIES) {
      if (call.signal?.aborted) throw call.signal.reason;
      const outcome = await tryInWorker(pool, call, leeway);
      if (outcome === 'silent') continue;
      if (outcome === 'cannot-start') return pool.runOnPage(call);
      if ('error' in outcome) throw outcome.error;
      return outcome.answer;
    }
    throw new Error(t('The browser keeps stopping this work. It may be short of memory.'));
  };
}
