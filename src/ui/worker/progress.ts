type OnProgress = (share: number) => void;

const EVERY_MS = 200;

let listener: OnProgress | undefined;
let toldAt = 0;

/** Begins a task: the listener hears 0 at once, and then of its progress. */
export function beginProgress(onProgress: OnProgress): void {
  listener = onProgress;
  toldAt = performance.now();
  listener(0);
}

/** Tells how far the running task has got, a few times a second at most. */
export function reportProgress(share: number): void {
  if (performance.now() - toldAt < EVERY_MS) return;
  toldAt = performance.now();
  listener?.(share);
}
