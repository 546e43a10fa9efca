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
import type { OpponentId } from './cast.js';
import { opponentOf } from './describeGame.js';
import {
  namesIn,
  sideOf,
  type GameSummary,
  type SavedBattle,
  type SavedDuel,
  type SavedGame,
} from './game.js';
import { liveScores, scoreBetween } from './score.js';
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

/** A finished game's headline: a word for large type, and the rest of its sentence. */
export function headlineOf(game: SavedGame, end: PlayerSnapshot): [word: string, rest: string] {
  switch (game.mode) {
    case 'battle':
    case 'live':
      return [end.winner === 'me' ? 'Victory' : 'Defeat', restOf(end, game.result?.onTime)];
    case 'pass': {
      const [side, names] = [sideOf(end.winner!), namesIn(game.record)];
      return [
        `${names[side]} wins`,
        end.resigned
          ? `as ${names[1 - side]} resigned.`
          : restOf(Player.restore(game.record)[side].getSnapshot()),
      ];
    }
    case 'daily':
    case 'challenge':
    case 'practice':
      return ['Sunk', `in ${plural(end.enemy.shots.length, 'shot')}.`];
  }
}

/** The fewest shots with which any of these games, under these rules, sank a whole fleet. */
function bestOf(games: readonly GameSummary[], rules: Rules): number {
  return Math.min(
    ...games.flatMap((game) =>
      game.result?.won && !game.result.resigned && sameRules(game.rules, rules) ? game.result.shots : [],
    ),
  );
}

function againstOne(
  game: SavedBattle | SavedDuel,
  end: PlayerSnapshot,
  earlier: readonly GameSummary[],
  [won, lost]: readonly number[],
): Verdict {
  const enemy = opponentOf(game);
  const named = game.mode === 'battle' ? enemy.replace('The', 'the') : enemy;
  const isWin = end.winner === 'me';
  const best = bestOf(
    earlier.filter((other) => other.mode === game.mode && opponentOf(other) === enemy),
    game.record.rules,
  );
  const isBest = !end.resigned && best < Infinity && end.enemy.shots.length < best;
  const [word, rest] = headlineOf(game, end);
  return {
    won: isWin,
    word,
    rest,
    honour:
      isWin && (won === 1 || isBest)
        ? `Your ${won === 1 ? 'first win' : 'best'} against ${named}`
        : undefined,
    figures: { 'Your score': `${won}–${lost}` },
    sides: ['You', enemy],
    lines: [`Battleships, ${rulesTitle(game.record.rules)} rules, against ${named}`, `${word} ${rest}`],
  };
}

/** The verdict on a finished game. `games` are all that are kept, and `score` is that against the computer's character. */
export function verdictOf(
  game: SavedGame,
  end: PlayerSnapshot,
  games: readonly GameSummary[],
  score: (opponent: OpponentId) => { won: number; fought: number },
): Verdict {
  const earlier = games.filter(
    ({ id, result }) => id !== game.id && result && result.at <= (game.result?.at ?? Infinity),
  );
  const [word, rest] = headlineOf(game, end);
  const title = `Battleships, ${rulesTitle(game.record.rules)} rules`;
  switch (game.mode) {
    case 'battle': {
      const { won, fought } = score(game.opponent);
      return againstOne(game, end, earlier, [won, fought - won]);
    }
    case 'live': {
      const scores = [...liveScores(games)].find(
        ([name]) => name.toLowerCase() === opponentOf(game).toLowerCase(),
      );
      return againstOne(game, end, earlier, scores?.[1] ?? [0, 0]);
    }
    case 'pass': {
      const names = namesIn(game.record);
      const [winner, loser] = end.winner === 'me' ? names : [names[1], names[0]];
      return {
        won: true,
        word,
        rest,
        figures: { [names.join('–')]: scoreBetween(names, games).join('–') },
        sides: [winner, loser],
        lines: [`${title}, ${names.join(' against ')}`, `${word} ${rest}`],
      };
    }
    case 'daily':
    case 'challenge':
    case 'practice': {
      const { length } = end.enemy.shots;
      const best = bestOf(
        earlier.filter(({ mode }) => mode === game.mode),
        game.record.rules,
      );
      const honour =
        game.mode === 'daily' && best < Infinity && length < best ? 'Your best daily fleet' : undefined;

      const { sender } = game;
      const theirs = sender?.shots ? ` ${sender.name} took ${sender.shots}.` : '';
      return {
        won: !sender?.shots || length <= sender.shots,
        word,
        rest,
        honour,
        figures: {},
        sides: ['You'],
        lines: [title, `${opponentOf(game)}, sunk ${rest}${theirs}`],
      };
    }
  }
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
