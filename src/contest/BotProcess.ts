import type { ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { OPPONENTS } from '../ai/internal.js';
import type { Launch } from './entrants.js';
import { spawnTree } from './processTree.js';

const MAX_LINE = 64_000;
const STDERR_KEPT = 2000;
/** A bot that floods a stream is read no faster than this many bytes a pause, so that it holds up only itself. */
const FLOOD = { bytes: 256_000, pauseMs: 10 };
/** The time that a bot has to end by itself, and that its last words have to arrive. */
const GRACE_MS = 500;

const CANNOT_RUN: Record<string, string> = {
  ENOENT: `is not a file, a program on the PATH, or one of ${Object.keys(OPPONENTS).join(', ')}`,
  EACCES: 'cannot be run. Make it executable, or give its command in quotes, such as "java Bot"',
};

/** A line from a bot, or what it did instead. */
export type Heard = { readonly line: string } | { readonly failure: string };

/** A running bot, as lines in and lines out. */
export class BotProcess {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly #kill: () => void;
  readonly #closed: Promise<unknown>;
  readonly #lines: string[] = [];
  #partLine = '';
  #stderr = '';
  #failure?: string;
  #wake?: () => void;

  constructor(launch: Launch) {
    const { child, kill } = spawnTree(launch);
    [this.#child, this.#kill] = [child, kill];
    this.#closed = new Promise((resolve) => child.on('close', resolve));
    child.on('error', ({ code = '', message }: NodeJS.ErrnoException) =>
      this.#fail(`could not be started: ${launch.command} ${CANNOT_RUN[code] ?? message}`),
    );
    // What it has left running would keep its output open.
    child.on('exit', kill);
    child.on('close', (status, signal) =>
      this.#fail(signal ? `was ended by ${signal}` : `exited with status ${status}`),
    );
    child.stdin.on('error', () => {}); // it has stopped reading, which shows when it fails to answer
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    let unpaused = 0;
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
      if ((unpaused += text.length) < FLOOD.bytes) return;
      unpaused = 0;
      child.stderr.pause();
      setTimeout(() => child.stderr.resume(), FLOOD.pauseMs);
    });
  }

  /** Its last few lines on standard error. */
  get stderr(): string {
    return this.#stderr.trimEnd().split(/\r?\n/).slice(-12).join('\n');
  }

  /** The start of a line that it has not ended. */
  get partLine(): string {
    return this.#partLine;
  }

  tell(lines: readonly string[]): void {
    this.#child.stdin.write(`${lines.join('\n')}\n`);
  }

  /** Its next line that is not blank. */
  async nextLine(withinMs: number): Promise<Heard> {
    if (this.#lines.length === 0 && !this.#failure) {
      this.#child.stdout.resume();
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        // If the referee was busy, an answer that came in time is still waiting to be read.
        timer = setTimeout(() => setImmediate(resolve), withinMs);
      });
      clearTimeout(timer);
    }
    const line = this.#lines.shift();
    return line ? { line } : { failure: this.#failure ?? `took more than ${withinMs} ms` };
  }

  /** Ends it and all that it started: at once, or after a moment to end by itself. */
  async stop(how: 'at once' | 'politely'): Promise<void> {
    const closing = (): Promise<unknown> =>
      Promise.race([this.#closed, sleep(GRACE_MS, null, { ref: false })]);
    this.#child.stdin.end();
    this.#child.stdout.removeAllListeners('data').destroy();
    if (how === 'politely') await closing();
    this.#kill();
    await closing();
    this.#child.stdin.destroy();
    this.#child.stderr.destroy();
  }

  #hear(text: string): void {
    const lines = (this.#partLine + text).split('\n');
    const isTooLong = lines.some((line) => line.length > MAX_LINE);
    this.#partLine = lines.pop()!;
    if (isTooLong) this.#fail('wrote a line of over 64 kB');
    else for (const line of lines) if (line.trim()) this.#lines.push(line.trim());
    if (this.#lines.length === 0 && !isTooLong) return;
    // Nothing more is read until these lines are used, so a flood fills the bot's pipe and not our memory.
    if (this.#lines.length > 1 || isTooLong) this.#child.stdout.pause();
    this.#wake?.();
  }

  #fail(failure: string): void {
    this.#failure ??= failure;
    this.#wake?.();
  }
}
