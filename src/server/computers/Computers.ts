import { setTimeout as sleep } from 'node:timers/promises';
import type { Move } from '../../domain/types.js';
import { JobThread } from '../JobThread.js';
import { anyLayout } from '../layouts/layouts.js';
import { LAYOUT_PROGRAM } from '../layouts/threadProgram.js';
import type { GameClock } from '../referee/GameClock.js';
import type { Games } from '../referee/Games.js';
import { otherSide, type LiveGame, type SideNumber } from '../referee/liveGame.js';
import { afterMove, type Change } from '../referee/moves.js';
import { playersOf } from '../referee/replays.js';
import { WorkQueues } from '../WorkQueues.js';
import type { MoveRequest } from './thread.js';

/** A person has so long to take in one shot before the computer fires the next. */
const PAUSE_MS = 600;

/** The build puts the programs of all the threads in one folder. */
const thread = new JobThread<MoveRequest, Move[]>(new URL('./computer-thread.mjs', LAYOUT_PROGRAM));

type ComputersOptions = {
  games: Games;
  clock: GameClock;
  pauseMs?: number;
  track(work: Promise<unknown>): Promise<unknown>;
};

/** The side of a computer that has yet to place its fleet, or to fire. */
function awaitedComputer({ sides, record, deadline }: LiveGame): SideNumber | undefined {
  if (deadline === null) return undefined;
  return ([0, 1] as const).find(
    (side) =>
      sides[side]?.person.computer && (record ? playersOf(record)[side].isMyTurn : !sides[side].ships),
  );
}

/** Plays the computers' sides. Each move comes from the stored game alone, so any server can make it, and only one does. */
export class Computers {
  readonly #options: ComputersOptions;
  readonly #queues = new WorkQueues();
  /** The games that this server is about to look at. */
  readonly #due = new Set<string>();
  #isStopped = false;

  constructor(options: ComputersOptions) {
    this.#options = options;
    options.games.onChange((code, game) => {
      if (awaitedComputer(game) !== undefined) this.play(code);
    });
  }

  /** Has a computer move in this game, if one is awaited. It does not wait for the move. */
  play(code: string): void {
    if (this.#isStopped || this.#due.has(code)) return;
    this.#due.add(code);
    void this.#options.track(this.#queues.run(code, () => this.#move(code)));
  }

  /** Begins no more moves, so that the server can close. */
  stop(): void {
    this.#isStopped = true;
  }

  async #move(code: string): Promise<void> {
    const { games, clock } = this.#options;
    this.#due.delete(code);
    const game = await games.find(code);
    const side = awaitedComputer(game);
    if (side === undefined) return;
    const { record, rules, round, tournament } = game;
    const isStillAwaited = (latest: LiveGame): boolean =>
      awaitedComputer(latest) === side && latest.record?.shots.length === record?.shots.length;
    const ships = record ? undefined : await anyLayout(rules, tournament!);
    const moves = record ? await this.#aim(game, side) : [];
    const changeTo = ({ number: state }: LiveGame): Change => {
      if (ships) return { type: 'ready', code, round, ships };
      return moves[0]!.weapon
        ? { type: 'use', code, state, move: moves[0]! }
        : { type: 'fire', code, state, squares: moves.map(({ row, col }) => ({ row, col })) };
    };
    const now = await clock.now();
    await games.change(code, (latest) =>
      isStillAwaited(latest) ? afterMove(latest, side, changeTo(latest), now) : latest,
    );
  }

  async #aim({ record, sides, tournament }: LiveGame, side: SideNumber): Promise<Move[]> {
    const { enemy: view, shotsLeft } = playersOf(record!)[side].getSnapshot();
    const [moves] = await Promise.all([
      thread.ask({ computer: sides[side]!.person.computer!, view, shotsLeft }, tournament!),
      sleep(sides[otherSide(side)]!.person.computer ? 0 : (this.#options.pauseMs ?? PAUSE_MS)),
    ]);
    return moves;
  }
}
