import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ProcessTree } from './processTree.js';

const MAX_LINE_BYTES = 64_000;
const STDERR_KEPT = { characters: 2000, lines: 12 };
/** A stream is left unread for a moment after so many characters, so that a flood holds up only its writer. */
const FLOOD = { stdout: 64_000, stderr: 1_000_000, pauseMs: 10 };
/** The time that a bot has to end by itself, and for its last output to arrive. */
const GRACE_MS = 500;

/** A line from a bot, or what it did instead. */
export type Heard = { readonly line: string } | { readonly failure: string };

function readSlowly(stream: Readable, betweenPauses: number, hear: (text: string) => void): void {
  let sincePause = 0;
  stream.setEncoding('utf8').on('data', (text: string) => {
    hear(text);
    sincePause += text.length;
    if (sincePause < betweenPauses) return;
    sincePause = 0;
    stream.pause();
    setTimeout(() => stream.resume(), FLOOD.pauseMs);
  });
}

/** A running bot, as lines in and lines out. */
export class BotProcess {
  readonly #tree: ProcessTree;
  readonly #closed: Promise<unknown>;
  readonly #lines: string[] = [];
  #partLine = '';
  #stderr = '';
  #failure?: string;
  #wake?: () => void;

  constructor(tree: ProcessTree) {
    const { child } = (this.#tree = tree);
    this.#closed = new Promise((resolve) => child.on('close', resolve));
    // Kill what the bot left running, which would keep its output open.
    child.on('exit', tree.kill);
    child.on('close', (status, signal) =>
      this.#fail(signal ? `was ended by ${signal}.` : `exited with status ${status}.`),
    );
    child.stdin.on('error', () => {}); // it has stopped reading, which shows when it fails to answer
    readSlowly(child.stdout, FLOOD.stdout, (text) => this.#hear(text));
    readSlowly(
      child.stderr,
      FLOOD.stderr,
      (text) => (this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT.characters)),
    );
  }

  /** Its last few lines on standard error. */
  get stderr(): string {
    return this.#stderr.trimEnd().split(/\r?\n/).slice(-STDERR_KEPT.lines).join('\n');
  }

  /** The start of a line that it has not ended. */
  get partLine(): string {
    return this.#partLine;
  }

  tell(lines: readonly string[]): void {
    this.#tree.child.stdin.write(`${lines.join('\n')}\n`);
  }

  /** Its next line that is not blank, or nothing if the time runs out. */
  async nextLine(withinMs: number): Promise<Heard | undefined> {
    if (this.#lines.length === 0 && !this.#failure) {
      this.#tree.child.stdout.resume();
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
        // If the referee was busy, an answer that came in time is still waiting to be read.
        timer = setTimeout(() => setImmediate(resolve), withinMs);
      });
      clearTimeout(timer);
    }
    const line = this.#lines.shift();
    if (line) return { line };
    return this.#failure ? { failure: this.#failure } : undefined;
  }

  /** Ends it and all that it started: at once, or after a moment to end by itself. */
  async stop(how: 'at once' | 'politely'): Promise<void> {
    const { child, kill } = this.#tree;
    const closing = (): Promise<unknown> =>
      Promise.race([this.#closed, sleep(GRACE_MS, null, { ref: false })]);
    child.stdin.end();
    if (how === 'politely') await closing();
    kill();
    child.stdout.destroy();
    await closing();
    child.stdin.destroy();
    child.stderr.destroy();
  }

  #hear(text: string): void {
    const lines = (this.#partLine + text).split('\n');
    const isTooLong = lines.some((line) => Buffer.byteLength(line) > MAX_LINE_BYTES);
    this.#partLine = lines.pop()!;
    if (isTooLong) {
      this.#tree.child.stdout.destroy();
      return this.#fail('wrote a line of over 64 kB.');
    }
    for (const line of lines) if (line.trim()) this.#lines.push(line.trim());
    // Nothing more is read until these lines are used, so a flood fills the bot's pipe and not our memory.
    if (this.#lines.length > 1) this.#tree.child.stdout.pause();
    if (this.#lines.length > 0) this.#wake?.();
  }

  #fail(failure: string): void {
    this.#failure ??= failure;
    this.#wake?.();
  }
}
