import {
  Player,
  type OpponentView,
  type OwnerView,
  type PlayerSnapshot,
  type Rules,
  type Shot,
} from 'battleships';
import { sameRules } from '../../../domain/rules/rules.js';
import { scoreIn } from '../../../domain/rules/turns.js';
import { sentences, t } from '../../../languages/current.js';
import type { FormerIds } from '../../../live/playerRequests.js';
import { rulesTitle } from '../../../ui/titles.js';
import { formatShare } from '../../support/numbers.js';
import { baseId } from '../branches.js';
import { OPPONENTS } from '../characters/cast.js';
import { describeRival, opponentOf, sidesOf } from '../describeGame.js';
import { isOneSided, shotsToSink, sideOf, type SavedGame } from '../game.js';
import { MODES } from '../modes.js';
import { sayName } from '../names.js';
import { scoreOf, type Outcome } from '../score.js';
import { sayScore } from '../scoreWords.js';
import type { GameSummary } from '../summary.js';
import { scoredSteps } from './scoredSteps.js';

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
  const { rules } = enemy;
  const values = { count: scoreIn(enemy), left: margin(winner === 'me' ? own : enemy) };
  if (onTime) return sayScore('onTime', rules, values);
  if (resigned === 'me') return sayScore('youResigned', rules, values);
  if (resigned) return sayScore('theyResigned', rules, values);
  const isNarrow = values.left <= NARROW;
  if (winner === 'me')
    return isNarrow ? sayScore('narrowVictory', rules, values) : sayScore('victory', rules, values);
  return isNarrow ? sayScore('narrowDefeat', rules, values) : sayScore('defeat', rules, values);
}

/** Why a side won, when the other resigned. */
function resignationOf({ names, opponent }: SavedGame, loser: number): string {
  const name = names ? sayName(names[loser]!) : loser === 1 && opponent && OPPONENTS[opponent].mention;
  return name
    ? t('as {name} resigned. // follows "Ann wins"; as: because', { name })
    : t('as the player resigned. // follows "The Cadet wins"; as: because');
}

/** A finished game's headline: a word for large type, and the rest of its sentence. To an onlooker it names the sides. */
export function headlineOf(
  game: SavedGame,
  end: PlayerSnapshot,
  toOnlooker?: boolean,
): [word: string, rest: string] {
  const { onTime, onRemoval } = game.result ?? {};
  const removal =
    onRemoval &&
    (end.resigned === 'me' && !toOnlooker
      ? t('as the host removed you from the tournament. // follows "Defeat"; as: because')
      : t('as the host removed the other player. // follows "Victory" or "Ann wins"; as: because'));
  if (game.mostTurns && end.winner !== 'me') return [t('Out of turns'), t('Part of the fleet got away.')];
  if (isOneSided(game))
    return [
      t('Sunk // a headline about a fleet, read on into "in 40 shots."'),
      sayScore('sunk', game.record.rules, {
        count: scoreIn(end.enemy) - (game.givenShots ?? 0),
      }),
    ];
  if (!toOnlooker && !MODES[game.mode].isShared)
    return [
      end.winner === 'me'
        ? t('Victory // a headline, read on into "in 40 shots."')
        : t('Defeat // a headline, read on into "after 40 shots."'),
      removal ?? restOf(end, onTime),
    ];
  const side = sideOf(end.winner!);
  return [
    t('{name} wins // a headline, read on into "in 40 shots."', { name: sidesOf(game)[side] }),
    removal ??
      (end.resigned && !onTime
        ? resignationOf(game, 1 - side)
        : restOf(Player.restore(game.record)[side].getSnapshot(), onTime)),
  ];
}

/** The lowest score with which any of these games, under these rules, sank a whole fleet. A late daily sets no best. */
function bestOf(games: readonly GameSummary[], rules: Rules): number {
  const rivals = games.filter((game) => game.scored !== false && sameRules(game.rules, rules));
  return Math.min(...rivals.flatMap((game) => shotsToSink(game) ?? []));
}

/** The verdict on a finished game, as things stood when it ended. `counted` are all the results that count. */
export function verdictOf(
  game: SavedGame,
  end: PlayerSnapshot,
  counted: readonly (GameSummary | (Outcome & { id: string }))[],
  formerIds: FormerIds = {},
): Verdict {
  const before = counted.filter(
    ({ id, result }) => id !== game.id && result && (result.at ?? 0) <= game.result!.at,
  );
  const isCounted = !before.some(({ id }) => baseId(id) === baseId(game.id));
  const score = scoreOf(game, isCounted ? [...before, game] : before, formerIds);
  const [word, rest] = headlineOf(game, end);
  const [enemy, won] = [opponentOf(game), end.winner === 'me'];
  const earlier = before.filter(
    (other): other is GameSummary =>
      'rules' in other &&
      other.mode === game.mode &&
      other.opponent === game.opponent &&
      other.names?.[1] === game.names?.[1],
  );
  const best = bestOf(earlier, game.record.rules);
  const isBest = isCounted && best < Infinity && (shotsToSink(game) ?? Infinity) < best;
  const rules = rulesTitle(game.record.rules);
  const shared = { word, rest, won };

  if (isOneSided(game)) {
    const outcome = sentences(
      sayScore('fleetSunk', game.record.rules, { fleet: enemy, count: scoreIn(end.enemy) }),
      game.hints > 0 && t('I had hints.'),
      describeRival(game),
    );
    return {
      ...shared,
      honour: game.scored && isBest ? t('Your best daily fleet') : undefined,
      figures: {},
      lines: [t('Battleships, {rules} rules', { rules }), outcome],
    };
  }
  const [headline, tally] = [sentences(word, rest), `${score.won}–${score.lost}`];
  if (MODES[game.mode].isShared) {
    const [first, second] = sidesOf(game);
    return {
      ...shared,
      won: true,
      figures: { [t('{first}–{second} // two names, by their score', { first, second })]: tally },
      lines: [t('Battleships, {rules} rules, {first} against {second}', { rules, first, second }), headline],
    };
  }
  const opponent = game.opponent ? OPPONENTS[game.opponent].mention : enemy;
  const honour =
    score.won === 1
      ? t('Your first win against {opponent}', { opponent })
      : isBest
        ? t('Your best against {opponent} // best: the win in fewest shots', { opponent })
        : undefined;
  return {
    ...shared,
    honour: won && isCounted ? honour : undefined,
    figures: { [t('Your score // wins and losses')]: tally },
    lines: [t('Battleships, {rules} rules, against {opponent}', { rules, opponent }), headline],
  };
}

function signOf(shots: readonly Shot[]): string {
  const results = shots.map(({ result }) => result);
  return results.includes('sunk') ? '●' : results.includes('hit') ? '○' : '·';
}

/** A result to share. It has a sign for each shot or turn of the score, and nothing of where they fell. */
export function shareText(lines: readonly string[], view: OpponentView, accuracy?: number): string {
  const steps = scoredSteps(view);
  return [
    ...lines,
    ...(accuracy === undefined || steps.length === 0
      ? []
      : [t('Skill: {share}', { share: formatShare(accuracy) })]),
    steps.map(signOf).join(''),
  ].join('\n');
}
