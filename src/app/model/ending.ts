import {
  Player,
  type OpponentView,
  type OwnerView,
  type PlayerSnapshot,
  type Rules,
  type Shot,
} from 'battleships';
import { percent } from '../../ai/internal.js';
import { sameRules } from '../../domain/internal.js';
import { describeRival, opponentOf, sidesOf } from './describeGame.js';
import { isOneSided, shotsToSink, sideOf, type SavedGame } from './game.js';
import { MODES } from './modes.js';
import type { Score } from './score.js';
import type { GameSummary } from './summary.js';
import { plural, rulesTitle } from './words.js';

/** How a game ended, in words. */
export type Verdict = {
  readonly won: boolean;
  /** The headline: a word in large type, and the rest of its sentence. */
  readonly word: string;
  readonly rest: string;
  /** A first win or a best. */
  readonly honour?: string;
  /** Figures by their captions, such as the score. */
  readonly figures: Record<string, string>;
  /** What the chart calls the sides that fired. */
  readonly sides: readonly string[];
  /** The first lines of the result to share. */
  readonly lines: readonly string[];
};

/** With no more squares than this left to the winner, it was a near thing. */
const NARROW = 4;

function margin({ rules, shots }: OwnerView | OpponentView): number {
  return (
    rules.fleet.reduce((sum, { length }) => sum + length, 0) -
    shots.filter(({ result }) => result !== 'miss').length
  );
}

function restOf({ winner, resigned, own, enemy }: PlayerSnapshot, onTime?: boolean): string {
  const shots = plural(enemy.shots.length, 'shot');
  if (onTime) return `on time, after ${shots}.`;
  if (resigned) return `after ${shots}: ${resigned === 'me' ? 'you' : 'they'} resigned.`;
  const left = margin(winner === 'me' ? own : enemy);
  if (winner === 'me')
    return `in ${shots}${left <= NARROW ? `, with only ${plural(left, 'square')} left afloat` : ''}.`;
  return `after ${shots}${left <= NARROW ? `, only ${plural(left, 'hit')} short` : ''}.`;
}

/** A finished game's headline: a word for large type, and the rest of its sentence. To an onlooker it names the sides. */
export function headlineOf(
  game: SavedGame,
  end: PlayerSnapshot,
  toOnlooker?: boolean,
): [word: string, rest: string] {
  const onTime = game.result?.onTime;
  if (isOneSided(game)) return ['Sunk', `in ${plural(end.enemy.shots.length, 'shot')}.`];
  if (!toOnlooker && !MODES[game.mode].isShared)
    return [end.winner === 'me' ? 'Victory' : 'Defeat', restOf(end, onTime)];
  const [side, names] = [sideOf(end.winner!), sidesOf(game)];
  const loser = game.names ? names[1 - side] : names[1 - side]!.toLowerCase();
  const rest =
    end.resigned && !onTime
      ? `as ${loser} resigned.`
      : restOf(Player.restore(game.record)[side].getSnapshot(), onTime);
  return [`${names[side]} wins`, rest];
}

/** The fewest shots with which any of these games, under these rules, sank a whole fleet. A late daily sets no best. */
function bestOf(games: readonly GameSummary[], rules: Rules): number {
  const rivals = games.filter((game) => game.scored !== false && sameRules(game.rules, rules));
  return Math.min(...rivals.flatMap((game) => shotsToSink(game) ?? []));
}

/** The verdict on a finished game. `games` are all that are kept, and `score` is that against its opponent. */
export function verdictOf(
  game: SavedGame,
  end: PlayerSnapshot,
  games: readonly GameSummary[],
  score: Score,
): Verdict {
  const [word, rest] = headlineOf(game, end);
  const [enemy, won] = [opponentOf(game), end.winner === 'me'];
  const earlier = games.filter(
    (other) =>
      other.id !== game.id &&
      other.mode === game.mode &&
      opponentOf(other) === enemy &&
      (other.result?.at ?? 0) <= game.result!.at,
  );
  const best = bestOf(earlier, game.record.rules);
  const isBest = best < Infinity && (shotsToSink(game) ?? Infinity) < best;
  const title = `Battleships, ${rulesTitle(game.record.rules)} rules`;
  const shared = { word, rest, won };

  if (isOneSided(game)) {
    const honour = game.scored && isBest ? 'Your best daily fleet' : undefined;
    const outcome = [`${enemy}, sunk ${rest}`, game.hints > 0 && 'I had hints.', describeRival(game)];
    return {
      ...shared,
      honour,
      figures: {},
      sides: ['You'],
      lines: [title, outcome.filter(Boolean).join(' ')],
    };
  }
  if (MODES[game.mode].isShared) {
    const names = sidesOf(game);
    const lines = [`${title}, ${names.join(' against ')}`, `${word} ${rest}`];
    const figures = { [names.join('–')]: `${score.won}–${score.lost}` };
    return { ...shared, won: true, figures, sides: won ? names : [names[1], names[0]], lines };
  }
  const named = game.opponent ? enemy.replace('The', 'the') : enemy;
  return {
    ...shared,
    honour:
      won && (score.won === 1 || isBest)
        ? `Your ${score.won === 1 ? 'first win' : 'best'} against ${named}`
        : undefined,
    figures: { 'Your score': `${score.won}–${score.lost}` },
    sides: ['You', enemy],
    lines: [`${title}, against ${named}`, `${word} ${rest}`],
  };
}

const SIGNS = { miss: '·', hit: '○', sunk: '●' };

/** A result to share. It has the run of hits and misses, and nothing of where they fell. */
export function shareText(lines: readonly string[], shots: readonly Shot[], accuracy?: number): string {
  return [
    ...lines,
    ...(accuracy === undefined || shots.length === 0 ? [] : [`Accuracy: ${percent(accuracy)}`]),
    shots.map(({ result }) => SIGNS[result]).join(''),
  ].join('\n');
}
