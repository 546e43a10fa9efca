import { createInterface, type Interface } from 'node:readline';
import { BattleshipsError } from '../domain/support/errors.js';
import type { Terminal } from './terminal.js';

async function reasonToRefuse(act: () => unknown): Promise<string | undefined> {
  try {
    await act();
  } catch (error) {
    if (error instanceof BattleshipsError) return error.message;
    throw error;
  }
}

/** Asks for lines from a terminal or a pipe, until the player leaves. */
export class Prompter {
  readonly #terminal: Terminal;
  readonly #input: Interface;
  readonly #lines: AsyncIterator<string>;
  readonly #leave = (): void => this.#input.close();

  constructor(terminal: Terminal) {
    const { stdin, stdout } = (this.#terminal = terminal);
    this.#input = createInterface({
      input: stdin,
      output: stdout,
      terminal: !!stdin.isTTY && !!stdout.isTTY,
    });
    this.#lines = this.#input[Symbol.asyncIterator]();
    this.#input.on('SIGINT', this.#leave);
    process.once('SIGINT', this.#leave);
  }

  say(...lines: string[]): void {
    this.#terminal.stdout.write(`${lines.join('\n')}\n`);
  }

  /** Asks until `take` accepts a line, showing `help` on request and the reason for each refusal. False means that the player left. */
  async ask(prompt: string, help: string, take: (line: string) => unknown): Promise<boolean> {
    for (;;) {
      // Piped input may be read to its end, which closes the interface, while lines are still waiting.
      this.#input.setPrompt(prompt);
      if (this.#input.terminal) this.#input.prompt();
      else this.#terminal.stdout.write(prompt);
      const { done, value: line } = await this.#lines.next();
      if (done || /^\s*(q|quit|exit)\s*$/i.test(line)) return false;
      if (!this.#terminal.stdin.isTTY) this.say(''); // nobody pressed Enter
      const reason = /^\s*(help|\?)\s*$/i.test(line) ? help : await reasonToRefuse(() => take(line));
      if (!reason) return true;
      this.say(reason);
    }
  }

  close(): void {
    process.off('SIGINT', this.#leave);
    this.#input.close();
    this.#terminal.stdin.destroy();
  }
}
