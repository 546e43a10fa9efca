import { parentPort } from 'node:worker_threads';
import { playBatch, type Batch } from './entrants.js';

// A failure is left unhandled on purpose: it reaches the main thread as this worker's 'error' event.
parentPort!.on('message', async (batch: Batch) => parentPort!.postMessage(await playBatch(batch)));
