import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { Turns } from './Turns.js';

/** A thread ends, and gives its memory back, when it has had no work for so long. */
const IDLE_MS = 5000;

/** Does slow work off the thread that plays. Its program answers each message with one message. */
export class JobThread<Job, Answer> {
  readonly #program: URL;
  readonly #askersTurns = new Turns();
  readonly #threadsTurns = new Turns();
  #worker?: Worker;
  #idle?: NodeJS.Timeout;

  constructor(program: URL) {
    this.#program = program;
  }

  /** An asker has one job at a time in the thread's queue, so one who asks much holds the others up little. */
  ask(job: Job, asker: string): Promise<Answer> {
    return this.#askersTurns.take(asker, () => this.#threadsTurns.take('', () => this.#run(job)));
  }

  async #run(job: Job): Promise<Answer> {
    clearTimeout(this.#idle);
    const worker = (this.#worker ??= new Worker(this.#program));
    worker.ref();
    worker.postMessage(job);
    try {
      const [answer] = await once(worker, 'message');
      worker.unref();
      this.#idle = setTimeout(() => this.#end(), IDLE_MS).unref();
      return answer;
    } catch (error) {
      this.#end();
      throw error;
    }
  }

  #end(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}
