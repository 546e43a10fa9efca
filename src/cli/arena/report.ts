import { estimate, quantile, type Estimate } from '../../ai/arena/statistics.js';
import { formatTable } from '../table.js';
import type { BatchResult } from './entrants.js';

/** One entrant's figures. Its scores are shots or, under rules with weapons, turns. */
export type ArenaFigures = Estimate & {
  readonly name: string;
  readonly median: number;
  readonly worst: number;
  readonly msPerMove: number;
  /** Only under rules with several shots a turn. */
  readonly turns?: Estimate;
  /** How far its score is above the first entrant's, compared game by game. */
  readonly versusFirst: Estimate;
  /** The number of games with each score. */
  readonly histogram: Record<number, number>;
};

/** Sums up an entrant's games. */
export function figuresOf(
  name: string,
  { scores, ms, moves }: BatchResult,
  first: BatchResult,
  shotsPerTurn: number,
): ArenaFigures {
  const histogram: Record<number, number> = {};
  for (const count of scores) histogram[count] = (histogram[count] ?? 0) + 1;
  const { mean, standardError } = estimate(scores);
  return {
    name,
    mean,
    standardError,
    median: quantile(scores, 0.5),
    worst: quantile(scores, 1),
    msPerMove: ms / moves,
    versusFirst: estimate(scores.map((count, game) => count - first.scores[game]!)),
    histogram,
    ...(shotsPerTurn > 1 && { turns: estimate(scores.map((count) => Math.ceil(count / shotsPerTurn))) }),
  };
}

const BAR_WIDTH = 40;

function formatHistogram({ name, histogram }: ArenaFigures, binWidth: number): string {
  const bins = new Map<number, number>();
  for (const [score, games] of Object.entries(histogram)) {
    const bin = Math.floor(Number(score) / binWidth);
    bins.set(bin, (bins.get(bin) ?? 0) + games);
  }
  const [first, last, tallest] = [
    Math.min(...bins.keys()),
    Math.max(...bins.keys()),
    Math.max(...bins.values()),
  ];
  const lines = Array.from({ length: last - first + 1 }, (_, i) => {
    const [from, games] = [(first + i) * binWidth, bins.get(first + i) ?? 0];
    const bar = '█'.repeat(Math.round((games / tallest) * BAR_WIDTH));
    return `${`${from}–${from + binWidth - 1}`.padStart(8)} │${bar} ${games}`;
  });
  return [name, ...lines].join('\n');
}

/** The table of standings, then a histogram of scores for each. */
export function formatStandings(standings: ArenaFigures[], scoredIn: 'shots' | 'turns'): string {
  const plusMinus = ({ mean, standardError }: Estimate): string =>
    `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
  const rows = [
    [
      'Strategy',
      ...(standings[0]!.turns ? ['Mean turns'] : []),
      `Mean ${scoredIn}`,
      'Median',
      'Worst',
      'ms a move',
      'Against the first',
    ],
    ...standings.map((standing, i) => [
      standing.name,
      ...(standing.turns ? [plusMinus(standing.turns)] : []),
      plusMinus(standing),
      String(standing.median),
      String(standing.worst),
      standing.msPerMove.toFixed(3),
      i === 0 ? '' : `${standing.versusFirst.mean >= 0 ? '+' : ''}${plusMinus(standing.versusFirst)}`,
    ]),
  ].map((row) => (standings.length > 1 ? row : row.slice(0, -1)));
  const binWidth = standings.some(({ worst }) => worst > 30) ? 5 : 2;
  return [formatTable(rows), ...standings.map((standing) => formatHistogram(standing, binWidth))].join(
    '\n\n',
  );
}
