/** Runs the work that has the same key one piece at a time, in the order in which it came. */
export class WorkQueues {
  readonly #last = new Map<string, Promise<unknown>>();

  /** Does the work once all that came before it under this key has ended, well or badly. */
  run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work);
    const settled: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.#last.get(key) === settled && this.#last.delete(key));
    this.#last.set(key, settled);
    return result;
  }
}
