import type { Gameboard } from '../domain/Gameboard.js';
import { parseFleet, wordsOf } from '../domain/grid/notation.js';
import { boardWithFleet } from '../domain/records/fleets.js';
import { squaresToAim } from '../domain/rules/turns.js';
import { refusalOf } from '../domain/support/errors.js';
import type { Rules, Seat } from '../domain/types.js';
import { carryOut } from '../domain/views/chooseSquares.js';
import { movesIn } from '../domain/views/moves.js';
import { BotProcess } from './BotProcess.js';
import { whyUnstartable, type Launch } from './entrants.js';
import { Forfeit } from './Forfeit.js';
import { spawnTree } from './processTree.js';
import { chargesLines, gameLines, moveLines, overLine, parseAnswer, weaponIn } from './protocol.js';

/** A bot's first answer has this much longer, to start in. */
const STARTING_MS = 10_000;
/** Our own opponents limit their searches by steps. A short move time or a busy machine must not make them forfeit. */
const OUR_OPPONENTS_MS = 60_000;

const ADVICE = {
  flush: ' End each answer with a newline, and flush standard output.',
  print: ' Every line on standard output is taken for an answer, so print anything else to standard error.',
};

/** Starts a bot's process. If the system will not, that is a forfeit. */
export async function startBot(launch: Launch): Promise<BotProcess> {
  const tree = await spawnTree(launch).catch((error: NodeJS.ErrnoException) => {
    throw new Forfeit(`could not be run: ${whyUnstartable(launch, error)}.`);
  });
  return new BotProcess(tree);
}

/** What a bot needs of its side of a battle: a `Player`, or a seat at a live game. */
export type BotSeat = Pick<Seat, 'getSnapshot' | 'fire' | 'use'>;

/** One entrant, against one opponent. After a forfeit it is started afresh for the next game. */
export class Bot {
  /** The time that its answers to `fire` have taken, and how many they were. */
  readonly time = { ms: 0, moves: 0 };
  /** Whether it has ever answered, rightly or not. */
  hasAnswered = false;
  readonly #launch: Launch;
  readonly #opponent: string;
  readonly #moveMs: number;
  #process?: BotProcess;
  #movesTold = 0;

  constructor(launch: Launch, opponent: string, moveMs: number) {
    this.#launch = launch;
    this.#opponent = opponent.replace(/\s+/g, ' ');
    this.#moveMs = launch.hosts === 'opponent' ? OUR_OPPONENTS_MS : moveMs;
  }

  /** Begins a game, and gives the board that the bot wants, or nothing for a random one. `seed` is for a hosted strategy. */
  async place(rules: Rules, seed?: string): Promise<Gameboard | undefined> {
    const news = this.#launch.hosts ? [`json-game ${JSON.stringify({ rules, seed })}`] : gameLines(rules);
    const startingMs = this.#process ? 0 : STARTING_MS;
    this.#process ??= await this.#start();
    this.#movesTold = 0;
    let board: Gameboard | undefined;
    await this.#ask(news, 'place', this.#moveMs + startingMs, (answer) => {
      if (answer.toLowerCase() !== 'random') board = boardWithFleet(rules, parseFleet(answer, rules));
    });
    return board;
  }

  /** Makes the next move for the player, whose turn it must be. */
  async fire(player: BotSeat): Promise<void> {
    const snapshot = player.getSnapshot();
    const news = [...this.#movesSince(player), ...chargesLines(snapshot)];
    const began = performance.now();
    await this.#ask(news, `fire ${squaresToAim(snapshot)}`, this.#moveMs, (answer) => {
      this.time.ms += performance.now() - began;
      this.time.moves++;
      carryOut(player, parseAnswer(answer));
    });
  }

  /** Tells it how its player's game ended. With no player, the enemy forfeited before the battle. */
  end(player?: BotSeat): void {
    this.#process?.tell(
      player ? [...this.#movesSince(player), overLine(player.getSnapshot())] : ['over win'],
    );
  }

  async stop(): Promise<void> {
    await this.#process?.stop('politely');
    this.#process = undefined;
  }

  async #start(): Promise<BotProcess> {
    const started = await startBot(this.#launch);
    started.tell([`match ${this.#opponent}`]);
    return started;
  }

  #movesSince(player: BotSeat): string[] {
    const entries = movesIn(player.getSnapshot()).slice(this.#movesTold);
    this.#movesTold += entries.length;
    return entries.flatMap(({ by, ...made }) =>
      this.#launch.hosts && by === 'me' ? `json-move ${JSON.stringify(made)}` : moveLines({ by, ...made }),
    );
  }

  async #ask(
    news: string[],
    question: string,
    withinMs: number,
    take: (answer: string) => void,
  ): Promise<void> {
    const running = this.#process!;
    running.tell([...news, question]);
    const heard = (await running.nextLine(withinMs)) ?? { failure: this.#tooSlow(withinMs) };
    this.hasAnswered ||= 'line' in heard;
    const fault = 'line' in heard ? this.#faultIn(heard.line, take) : heard.failure;
    if (!fault) return;
    const answer = 'line' in heard ? heard.line : running.partLine;
    this.#process = undefined;
    await running.stop('at once');
    throw new Forfeit(fault, { question, answer, stderr: running.stderr });
  }

  #tooSlow(withinMs: number): string {
    const mayBeHeldBack = !this.#launch.hosts && (!this.hasAnswered || this.#process!.partLine);
    return `took more than ${withinMs} ms.${mayBeHeldBack ? ADVICE.flush : ''}`;
  }

  #faultIn(answer: string, take: (answer: string) => void): string | undefined {
    const refusal = refusalOf(() => take(answer));
    if (!refusal) return undefined;
    const isNoMove =
      !this.#launch.hosts &&
      !weaponIn(answer) &&
      !wordsOf(answer).every((word) => /^[a-z]\d+[hv]?$/i.test(word));
    return `answered illegally: ${refusal.message}${isNoMove ? ADVICE.print : ''}`;
  }
}
