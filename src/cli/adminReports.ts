// What `battleships admin` prints. Names and titles are players' own text, which must not drive the terminal.
import type { Listing, PlayerListing, Stats, TournamentListing } from '../server/index.js';
import { formatTable } from './table.js';

/** Controls, line breaks, and marks that are invisible or turn the line round. The two joiners belong to words and emoji. */
const UNPRINTABLE = /(?![\n\u200c\u200d])[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

const escaped = (character: string): string =>
  character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** JSON that is safe to show in a terminal, and still reads back as the same value. */
export const formatJson = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(UNPRINTABLE, escaped);

/** A player or a tournament, in a sentence. */
export function formatSubject(listing: Listing): string {
  const name = listing.kind === 'player' ? listing.name : listing.title;
  return name === null ? listing.id : `${formatJson(name)} (${listing.id})`;
}

/** Names come last on their line, where no width or direction of theirs can move the other columns. */
function formatColumns(rows: readonly string[][]): string {
  const widthOf = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, row[column]!.length), 0);
  const widths = rows[0]!.map((_, column) => widthOf(column));
  return rows
    .map((row) =>
      row
        .map((text, i) => text.padEnd(widths[i]!))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function formatPlayers(players: readonly PlayerListing[]): string {
  return formatColumns([
    ['Player', 'Last seen', 'Banned', 'Names'],
    ...players.map(({ id, seenAt, isBanned, names }) => [
      id,
      seenAt.slice(0, 10),
      isBanned ? 'yes' : 'no',
      names.map(formatJson).join(', '),
    ]),
  ]);
}

/** Tournaments as a table. */
export function formatTournaments(tournaments: readonly TournamentListing[]): string {
  return formatColumns([
    ['Tournament', 'Code', 'Stage', 'Entrants', 'Host', 'Title'],
    ...tournaments.map(({ id, code, stage, entrants, host, title }) => [
      id,
      code,
      stage,
      String(entrants),
      host ?? '',
      formatJson(title),
    ]),
  ]);
}

/** What a search found, as a table for each kind. */
export function formatFound(found: readonly Listing[]): string {
  const players = found.filter((each) => each.kind === 'player');
  const tournaments = found.filter((each) => each.kind === 'tournament');
  const tables = [
    ...(players.length > 0 ? [formatPlayers(players)] : []),
    ...(tournaments.length > 0 ? [formatTournaments(tournaments)] : []),
  ];
  return tables.join('\n\n') || 'No name or title holds that text.';
}

const count = (number: number): string => number.toLocaleString('en');
const size = (bytes: number): string =>
  bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${count(Math.round(bytes / 1e5) / 10)} MB`;

/** The counts as a table. */
export function formatStats(stats: Stats): string {
  return formatTable([
    ['Players', count(stats.players)],
    ['  banned', count(stats.banned)],
    ['Devices', count(stats.devices)],
    ['Live games', count(stats.games)],
    ['  under way', count(stats.gamesUnderWay)],
    ['Tournaments', count(stats.tournaments)],
    ['  under way', count(stats.tournamentsUnderWay)],
    ['Database', size(stats.bytes)],
    ['  logbooks', size(stats.logbookBytes)],
    ['Servers running', count(stats.servers)],
  ]);
}
