/** The milliseconds that one call takes. */
export function time(run: () => unknown): number {
  const started = performance.now();
  run();
  return performance.now() - started;
}

/** The processor's milliseconds for one call. Other programs disturb this less than they do the clock. */
export function cpuTime(run: () => unknown): number {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The results of so many calls, each given its number. */
export const repeat = <T>(times: number, run: (i: number) => T): T[] =>
  Array.from({ length: times }, (_, i) => run(i));

export const ms = (value: number): string => `${value < 10 ? value.toFixed(2) : Math.round(value)} ms`;

export function report(what: string, figure: string): void {
  console.log(`  ${what.padEnd(66)} ${figure}`);
}
