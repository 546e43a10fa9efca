import { estimate, quantile, type Estimate } from '../../ai/arena/statistics.js';
import { formatTable } from '../table.js';
import type { BatchResult } from './entrants.js';

/** One entrant's figures. */
export type ArenaFigures = Estimate & {
  readonly name: string;
  readonly median: number;
  readonly worst: number;
  readonly msPerMove: number;
  /** Only under rules with several shots a turn. */
  readonly turns?: Estimate;
  /** Shots more than the first entrant, compared game by game. */
  readonly versusFirst: Estimate;
  /** The number of games for each number of shots. */
  readonly histogram: Record<number, number>;
};

/** Sums up an entrant's games. */
export function standingOf(
  name: string,
  { shots, ms }: BatchResult,
  first: BatchResult,
  shotsPerTurn: number,
): ArenaFigures {
  const histogram: Record<number, number> = {};
  for (const count of shots) histogram[count] = (histogram[count] ?? 0) + 1;
  const { mean, standardError } = estimate(shots);
  return {
    name,
    mean,
    standardError,
    median: quantile(shots, 0.5),
    worst: quantile(shots, 1),
    msPerMove: ms / (mean * shots.length),
    versusFirst: estimate(shots.map((count, game) => count - first.shots[game]!)),
    histogram,
    ...(shotsPerTurn > 1 && { turns: estimate(shots.map((count) => Math.ceil(count / shotsPerTurn))) }),
  };
}

const BAR_WIDTH = 40;

function formatHistogram({ name, histogram }: ArenaFigures, binWidth: number): string {
  const bins = new Map<number, number>();
  for (const [shots, games] of Object.entries(histogram)) {
    const bin = Math.floor(Number(shots) / binWidth);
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

/** The table of standings, then a histogram of shots for each. */
export function formatStandings(standings: ArenaFigures[]): string {
  const plusMinus = ({ mean, standardError }: Estimate): string =>
    `${mean.toFixed(2)} ± ${standardError.toFixed(2)}`;
  const rows = [
    [
      'Strategy',
      ...(standings[0]!.turns ? ['Mean turns'] : []),
      'Mean shots',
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
