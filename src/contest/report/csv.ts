import { stringify } from 'csv-stringify/sync';
import type { Contest } from '../playContest.js';
import { forfeitsOf, standingsOf, turnsHeading, turnsToWin, winsAgainst } from '../standings.js';

/** The table, the cross-table and the forfeits, for a spreadsheet. A cell that looks like a formula is marked as text. */
export function formatCsv(contest: Contest): string {
  const standings = standingsOf(contest);
  const heads = ['Bot', 'Wins', 'Losses', 'Forfeits', 'Share won', 'Margin of error', 'ms a move'];
  const rows = standings.map(({ name, wins, losses, forfeits, share, margin, msPerMove }) => [
    ...[name, wins, losses, forfeits, share.toFixed(4), margin.toFixed(4), msPerMove?.toFixed(3)],
    ...turnsToWin(contest, name),
    ...standings.map((other) => winsAgainst(contest, name, other.name)),
    forfeitsOf(contest, name).join('\n'),
  ]);
  const against = standings.map(({ name }) => `Wins against ${name}`);
  return stringify([[...heads, ...turnsHeading(contest), ...against, 'Why it forfeited'], ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_match: /[;\t\r\n]/,
    record_delimiter: 'windows',
  });
}
