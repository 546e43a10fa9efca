import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { WorkQueues } from './WorkQueues.js';

/** A thread ends, and gives its memory back, when it has had no work for so long. */
const IDLE_MS = 5000;

/** Does slow work off the thread that plays. Its program answers each message with one message. */
export class JobThread<Job, Answer> {
  readonly #program: URL;
  readonly #byAsker = new WorkQueues();
  readonly #forThread = new WorkQueues();
  #worker?: Worker;
  #idle?: NodeJS.Timeout;

  constructor(program: URL) {
    this.#program = program;
  }

  /** Each asker has only one job at a time in the thread's queue, so that a busy one cannot starve the others. */
  ask(job: Job, asker: string): Promise<Answer> {
    return this.#byAsker.run(asker, () => this.#forThread.run('', () => this.#run(job)));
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
