import { SingleBar } from 'cli-progress';
import type { Terminal } from './terminal.js';

/** Runs a long job with a progress bar on standard error, if that is a terminal. */
export async function withProgress<T>(
  { stderr }: Terminal,
  total: number,
  unit: string,
  job: (advance: (done: number) => void) => Promise<T> | T,
): Promise<T> {
  const bar = new SingleBar({
    stream: stderr,
    format: `{bar} {value}/{total} ${unit}, {eta_formatted} left`,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    barsize: 30,
    etaBuffer: 100,
    linewrap: true,
    clearOnComplete: true,
  });
  bar.start(total, 0);
  try {
    return await job((done) => bar.increment(done));
  } finally {
    bar.stop();
  }
}
