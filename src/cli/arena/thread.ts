import { Worker } from 'node:worker_threads';
import type { Terminal } from '../terminal.js';
import type { Batch, BatchResult } from './entrants.js';

/** A thread that plays one batch at a time. */
export type Thread = { play(batch: Batch): Promise<BatchResult>; stop(): void };

/** Starts a thread. What a strategy prints goes to standard error, to keep the results clean. */
export function startThread({ stderr }: Terminal): Thread {
  const worker = new Worker(new URL('./worker.js', import.meta.url), { stdout: true });
  worker.stdout.on('data', (text) => stderr.write(text));
  let waiting:
    { entrant: string; resolve(result: BatchResult): void; reject(error: unknown): void } | undefined;
  worker.on('message', (result: BatchResult) => waiting?.resolve(result));
  worker.on('error', (error) => waiting?.reject(error));
  worker.on('exit', () => waiting?.reject(new Error(`${waiting.entrant} ended its thread in mid-game`)));
  return {
    play: (batch) =>
      new Promise((resolve, reject) => {
        waiting = { entrant: batch.entrant, resolve, reject };
        worker.postMessage(batch);
      }),
    stop: () => void worker.terminate(),
  };
}
