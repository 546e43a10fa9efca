import { stringify } from 'csv-stringify/browser/esm/sync';
import type { TournamentView } from '../../../live/internal.js';

/** The table for a spreadsheet. A name that it would take for a formula or a number is marked as text. */
export function csvOf({ standings }: TournamentView): string {
  const heads = ['Place', 'Name', 'Points', 'Won', 'Lost', 'Byes', 'Opponents’ points', 'Hit rate'];
  const rows = standings.map(({ place, name, points, lost, hasHadBye, opponentsPoints, hitRate }) => [
    ...[place, /^[\d.(]|^(true|false)$/i.test(name) ? `'${name}` : name],
    ...[points, points - Number(hasHadBye), lost, Number(hasHadBye), opponentsPoints, hitRate],
  ]);
  return stringify([heads, ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_match: /;/,
    record_delimiter: 'windows',
  });
}
