import { availableParallelism } from 'node:os';
import { indexOf } from '../domain/grid/coords.js';
import { cellsOf } from '../domain/grid/placements.js';
import { Player } from '../domain/Player.js';
import type { BattleRecord } from '../domain/records/records.js';
import { scoreIn } from '../domain/rules/turns.js';
import type { Rules } from '../domain/types.js';
import { Bot } from './Bot.js';
import type { EnteredBot } from './entrants.js';
import type { Forfeit } from './Forfeit.js';
import { playGame, seedFor } from './playGame.js';

/** The games of each pair that are kept to step through. */
const GAMES_KEPT = 3;
/** A bot that has never answered is given up after it has been started so many times. */
const STARTS_ALLOWED = 2;
/** A bot's opening is its shots up to this share of the grid. Later ones follow hits, and fall everywhere. */
const OPENING = 0.2;

/** What a contest is played under. `games` is for each pair. */
export type Terms = {
  readonly rules: Rules;
  readonly games: number;
  readonly moveMs: number;
  readonly seed: string;
};

/** One entrant's part in its games against one other. */
export type Side = {
  readonly name: string;
  wins: number;
  forfeits: number;
  /** Its first forfeit of each kind, and how many there were of that kind. A bot that is given up gets no more. */
  readonly reasons: Map<string, { readonly game: number; readonly forfeit: Forfeit; count: number }>;
  readonly time: Bot['time'];
  /** The fleets that it sank, and its scores in those battles added up. */
  readonly sinkings: { count: number; score: number };
  /** By square: the battles in which it had a ship there, and those in whose opening it fired there. */
  readonly hid: number[];
  readonly fired: number[];
};

/** The games between two entrants. */
export type Pair = {
  readonly sides: readonly Side[];
  battles: number;
  readonly kept: { readonly game: number; readonly record: BattleRecord }[];
};

/** A contest that has been played. `unstarted` gives the reason for each entrant that never answered. */
export type Contest = Terms & {
  readonly names: readonly string[];
  readonly pairs: readonly Pair[];
  readonly unstarted: ReadonlyMap<string, Forfeit>;
};

/** Tells a bot that cannot start at all from one that fails now and then. */
class Starts {
  readonly #answered = new Set<string>();
  readonly #failed = new Map<string, Forfeit[]>();

  note(name: string, bot: Bot, forfeit?: Forfeit): void {
    if (bot.hasAnswered) this.#answered.add(name);
    else if (forfeit) this.#failed.set(name, [...(this.#failed.get(name) ?? []), forfeit]);
  }

  isGivenUp(name: string): boolean {
    return !this.#answered.has(name) && (this.#failed.get(name)?.length ?? 0) >= STARTS_ALLOWED;
  }

  get unstarted(): Map<string, Forfeit> {
    return new Map(
      [...this.#failed]
        .filter(([name]) => !this.#answered.has(name))
        .map(([name, [first]]) => [name, first!]),
    );
  }
}

function countForfeit(side: Side, game: number, forfeit: Forfeit): void {
  if (!side.reasons.has(forfeit.kind)) side.reasons.set(forfeit.kind, { game, forfeit, count: 0 });
  side.reasons.get(forfeit.kind)!.count++;
  side.forfeits++;
}

function countBattle(sides: readonly Side[], record: BattleRecord): void {
  const { rules } = record;
  Player.restore(record).forEach((player, side) => {
    const { own, enemy } = player.getSnapshot();
    for (const at of own.ships.flatMap(cellsOf)) sides[side]!.hid[indexOf(at, rules)]!++;
    for (const { at } of enemy.shots.slice(0, OPENING * rules.rows * rules.cols))
      sides[side]!.fired[indexOf(at, rules)]!++;
    if (enemy.afloat.length > 0) return;
    sides[side]!.sinkings.count++;
    sides[side]!.sinkings.score += scoreIn(enemy);
  });
}

async function playPair(
  entrants: readonly EnteredBot[],
  terms: Terms,
  starts: Starts,
  onGame: () => void,
): Promise<Pair> {
  const { rules, games, moveMs, seed } = terms;
  const names = entrants.map(({ name }) => name);
  const bots = entrants.map((entrant, side) => new Bot(entrant, names[1 - side]!, moveMs));
  const noSquares = (): number[] => Array<number>(rules.rows * rules.cols).fill(0);
  const sides = names.map((name, side): Side => ({
    name,
    wins: 0,
    forfeits: 0,
    reasons: new Map(),
    time: bots[side]!.time,
    sinkings: { count: 0, score: 0 },
    hid: noSquares(),
    fired: noSquares(),
  }));
  const pair: Pair = { sides, battles: 0, kept: [] };

  async function play(game: number): Promise<void> {
    const isOut = names.map((name) => starts.isGivenUp(name));
    if (isOut.includes(true)) return sides.forEach((side, i) => (isOut[i] ? side.forfeits++ : side.wins++));
    const first = game % 2 === 1 ? 0 : 1;
    const { winner, forfeits, record } = await playGame(bots, {
      rules,
      names,
      first,
      seed: seedFor(seed, ...names, game),
    });
    if (winner !== null) sides[winner]!.wins++;
    forfeits.forEach((forfeit, side) => {
      starts.note(names[side]!, bots[side]!, forfeit);
      if (forfeit) countForfeit(sides[side]!, game, forfeit);
    });
    if (!record) return;
    countBattle(sides, record);
    // The first games, and the last, which shows what was learned.
    pair.kept[Math.min(pair.battles++, GAMES_KEPT - 1)] = { game, record };
  }

  try {
    for (let game = 1; game <= games; game++) await play(game).then(onGame);
  } finally {
    await Promise.all(bots.map((bot) => bot.stop()));
  }
  return pair;
}

/** Scores a pair with a bot that never started, so that it does not matter in which pair that was found out. */
function settleWalkover(sides: readonly Side[], unstarted: Contest['unstarted'], games: number): void {
  if (!sides.some(({ name }) => unstarted.has(name))) return;
  for (const side of sides) {
    side.forfeits = unstarted.has(side.name) ? games : 0;
    side.wins = games - side.forfeits;
    side.reasons.clear();
  }
}

/** Plays every pair, one on each core at a time. The results do not depend on how many cores there are. */
export async function playContest(
  entrants: readonly EnteredBot[],
  terms: Terms,
  onGame: () => void = () => {},
): Promise<Contest> {
  const waiting = entrants.flatMap((a, i) => entrants.slice(i + 1).map((b) => [a, b])).entries();
  const [pairs, starts] = [[] as Pair[], new Starts()];
  await Promise.all(
    Array.from({ length: availableParallelism() }, async () => {
      for (const [i, two] of waiting) pairs[i] = await playPair(two, terms, starts, onGame);
    }),
  );
  const { unstarted } = starts;
  for (const { sides } of pairs) settleWalkover(sides, unstarted, terms.games);
  return { ...terms, names: entrants.map(({ name }) => name), pairs, unstarted };
}
