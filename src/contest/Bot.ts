import type { Gameboard, Placement, Player, Rules } from '../domain/index.js';
import {
  boardWithFleet,
  formatFleet,
  parseFleet,
  parseSquares,
  refusalOf,
  wordsOf,
} from '../domain/internal.js';
import { BotProcess } from './BotProcess.js';
import type { Entrant } from './entrants.js';
import { gameLines, shotLine } from './protocol.js';

/** A bot's first answer has this much longer, to start in. */
const STARTING_MS = 10_000;
const ANSWER_QUOTED = 200;

/** Thrown when a bot loses a game by breaking the protocol. Its message is what it did. */
export class Forfeit extends Error {
  question = '';
  /** What it wrote, if anything. */
  answer?: string;
  stderr = '';
}

/** Someone's text, made safe to show in a terminal. */
export const printable = (text: string): string =>
  text.replace(/(?![\n\t])[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '?');

/** All that a bot's author needs to know of a forfeit. The first line goes on from the bot's name. */
export function describeForfeit({ message, question, answer, stderr }: Forfeit): string {
  const lines = [
    message,
    `  Question: ${question}`,
    answer !== undefined && `  Answer: ${answer}`,
    stderr && `  The end of its standard error:\n${stderr.replace(/^/gm, '    ')}`,
  ];
  return printable(lines.filter(Boolean).join('\n'));
}

/** A forfeit as the failure of a command that cannot go on without the bot. */
export function failureOf(who: string, error: unknown): unknown {
  if (!(error instanceof Forfeit)) return error;
  const [first, ...frames] = describeForfeit(error).split('\n');
  return Object.assign(new Error(`${who} ${first}`), { frames });
}

/** One entrant, against one opponent. After a forfeit it is started afresh for the next game. */
export class Bot {
  /** The time that its shots have taken, and how many turns that was. */
  readonly time = { ms: 0, moves: 0 };
  /** Whether it has ever answered, rightly or not. */
  hasAnswered = false;
  readonly #entrant: Entrant;
  readonly #opponent: string;
  readonly #moveMs: number;
  #process?: BotProcess;
  #shotsTold = 0;

  constructor(entrant: Entrant, opponent: string, moveMs: number) {
    this.#entrant = entrant;
    this.#opponent = opponent.replace(/\s+/g, ' ');
    this.#moveMs = moveMs;
  }

  /** Begins a game, and gives the board that the bot wants, or nothing for a random one. `seed` is for a hosted strategy. */
  async place(rules: Rules, seed?: string): Promise<Gameboard | undefined> {
    const isStarting = !this.#process;
    this.#process ??= new BotProcess(this.#entrant);
    this.#shotsTold = 0;
    const news = [
      ...(isStarting ? [`match ${this.#opponent}`] : []),
      ...(this.#entrant.isHosted ? [`json-game ${JSON.stringify({ rules, seed })}`] : gameLines(rules)),
    ];
    let board: Gameboard | undefined;
    await this.#ask(news, 'place', isStarting ? STARTING_MS : 0, (answer) => {
      if (answer.toLowerCase() !== 'random') board = boardWithFleet(rules, parseFleet(answer, rules));
    });
    return board;
  }

  /** Makes the next move for the player, whose turn it must be. */
  async fire(player: Player): Promise<void> {
    const count = player.getSnapshot().enemy.rules.volleys ? player.shotsLeft : 1;
    const began = performance.now();
    await this.#ask(this.#shotsSince(player), `fire ${count}`, 0, (answer) =>
      player.fire(parseSquares(answer)),
    );
    this.time.ms += performance.now() - began;
    this.time.moves++;
  }

  /** Tells it how the game ended. A game that was forfeited before the battle has no player, and no fleet to show. */
  end(isWin: boolean, player?: Player, enemyFleet: readonly Placement[] = []): void {
    const over = `over ${isWin ? 'win' : 'loss'} ${formatFleet(enemyFleet)}`.trim();
    this.#process?.tell([...(player ? this.#shotsSince(player) : []), over]);
  }

  async stop(): Promise<void> {
    await this.#process?.stop('politely');
    this.#process = undefined;
  }

  #shotsSince(player: Player): string[] {
    const entries = player.log.slice(this.#shotsTold);
    this.#shotsTold += entries.length;
    return entries.map((entry) =>
      this.#entrant.isHosted && entry.by === 'me'
        ? `json-shot ${JSON.stringify(entry.shot)}`
        : shotLine(entry),
    );
  }

  async #ask(
    news: string[],
    question: string,
    extraMs: number,
    take: (answer: string) => unknown,
  ): Promise<void> {
    const process = this.#process!;
    process.tell([...news, question]);
    const heard = await process.nextLine(this.#moveMs + extraMs);
    this.hasAnswered ||= 'line' in heard;
    const fault = 'line' in heard ? this.#faultIn(heard.line, take) : `${heard.failure}.`;
    if (!fault) return;
    this.#process = undefined;
    await process.stop('at once');
    const answer = 'line' in heard ? heard.line : process.partLine || undefined;
    throw Object.assign(new Forfeit(fault), {
      question,
      answer: answer?.slice(0, ANSWER_QUOTED),
      stderr: process.stderr,
    });
  }

  #faultIn(answer: string, take: (answer: string) => unknown): string | undefined {
    const refusal = refusalOf(() => take(answer));
    const isNoMove =
      !this.#entrant.isHosted && !wordsOf(answer).every((word) => /^[a-z]\d+[hv]?$/i.test(word));
    const advice = isNoMove
      ? ' Every line on standard output is taken for an answer, so print anything else to standard error.'
      : '';
    return refusal ? `answered illegally: ${refusal.message}${advice}` : undefined;
  }
}
