import { stringify } from 'csv-stringify/browser/esm/sync';
import { t } from '../../languages/current.js';
import type { TournamentView } from '../../live/tournaments/view.js';

/** The table for a spreadsheet. A name that it would take for a formula or a number is marked as text. */
export function csvOf({ standings }: TournamentView): string {
  const heads = [
    t('Place // in the standings'),
    t('Name'),
    t('Points'),
    t('Won // heads a count of games'),
    t('Lost // heads a count of games'),
    t('Byes // rounds with no opponent'),
    t('Opponents’ points'),
    t('Hit rate'),
  ];
  const rows = standings.map(
    ({ place, name, computer, points, lost, hasHadBye, opponentsPoints, hitRate }) => [
      ...[computer ? null : place, /^[\d.(]|^(true|false)$/i.test(name) ? `'${name}` : name],
      ...[points, points - Number(hasHadBye), lost, Number(hasHadBye), opponentsPoints, hitRate],
    ],
  );
  return stringify([heads, ...rows], {
    bom: true,
    escape_formulas: true,
    quoted_match: /;/,
    record_delimiter: 'windows',
  });
}
