import { percent } from '../../ai/percent.js';
import { coordAt, formatColumn } from '../../domain/grid/coords.js';
import { formatFleet, formatMoves, formatSquares } from '../../domain/grid/notation.js';
import { nameOfRules } from '../../domain/rules/ruleSets.js';
import { inRows } from '../../domain/views/views.js';
import type { Contest } from '../playContest.js';
import {
  forfeitsOf,
  sidesOf,
  standingsOf,
  turnsHeading,
  turnsToWin,
  winsAgainst,
  type BotResults,
} from '../standings.js';
import { markup, Markup } from './markup.js';

/** On a narrow screen a path then wraps after a slash, and not inside a word. */
const breakable = (name: string): Markup[] => name.split(/(?<=\/)/).map((part) => markup`${part}<wbr>`);

function table(contest: Contest, standings: readonly BotResults[]): Markup {
  const heads = ['Share won', 'Wins', 'Losses', 'Forfeits', ...turnsHeading(contest), 'ms a move'];
  const rows = standings.map(
    ({ name, wins, losses, forfeits, share, margin, msPerMove }) => markup`<tr>
      <td>${1 + standings.findIndex((other) => other.wins === wins)}</td><th scope="row">${breakable(name)}</th>
      <td class="share" style="--share: ${share}"><b>${(100 * share).toFixed(1)}%</b> <small>± ${(100 * margin).toFixed(1)}</small></td>
      <td>${wins}</td><td>${losses}</td><td class="${forfeits > 0 && 'alarm'}">${forfeits}</td>
      ${turnsToWin(contest, name).map((turns) => markup`<td>${turns || '–'}</td>`)}<td>${msPerMove?.toFixed(2) ?? '–'}</td></tr>`,
  );
  return markup`<table class="standings" aria-label="Standings">
    <tr><th scope="col" aria-label="Place">#</th><th scope="col">Bot</th>${heads.map((head) => markup`<th scope="col">${head}</th>`)}</tr>
    ${rows}</table>`;
}

function crossTable(contest: Contest, names: readonly string[]): Markup {
  function cell(name: string, other: string): Markup {
    const wins = winsAgainst(contest, name, other);
    return wins === undefined
      ? markup`<td></td>`
      : markup`<td class="shaded" style="--share: ${wins / contest.games}" title="${name} against ${other}">${wins}</td>`;
  }
  return markup`<table class="cross" aria-label="Cross-table">
    <tr><td></td>${names.map((name, i) => markup`<th scope="col" abbr="${name}">${i + 1}</th>`)}</tr>
    ${names.map((name, i) => markup`<tr><th scope="row">${i + 1}. ${name}</th>${names.map((other) => cell(name, other))}</tr>`)}
  </table>`;
}

function heatMap(contest: Contest, name: string, what: 'hid' | 'fired', caption: string): Markup {
  const { rules } = contest;
  const sides = sidesOf(contest, name);
  const battles = sides.reduce((sum, side) => sum + side.battles, 0);
  const shares = sides[0]![what].map(
    (_, square) => sides.reduce((sum, side) => sum + side[what][square]!, 0) / (battles || 1),
  );
  const most = Math.max(...shares);
  const busiest = formatSquares([coordAt(shares.indexOf(most), rules)]);
  const rows = inRows(shares, rules.cols).map(
    (row, i) =>
      markup`<b>${i + 1}</b>${row.map((share) => markup`<i class="shaded" style="--share:${(share / (most || 1)).toFixed(2)}"></i>`)}`,
  );
  return markup`<figure><div class="heat" aria-hidden="true" style="--cols: ${rules.cols}">
      <b></b>${shares.slice(0, rules.cols).map((_, col) => markup`<b>${formatColumn(col)}</b>`)}${rows}</div>
    <figcaption><b>${caption}</b> ${most > 0 ? `${busiest} in ${percent(most)} of games` : 'It never did'}</figcaption></figure>`;
}

/** The games to step through, for `element/reportPage.ts`. No "<" is left in it that could end its element. */
function gamesAsJson({ rules, pairs }: Contest): Markup {
  const games = pairs.flatMap(({ kept }) =>
    kept.map(({ game, record: { players, first, shots, resigned } }) => ({
      game,
      first,
      resigned,
      names: players.map(({ name }) => name),
      fleets: players.map(({ ships }) => formatFleet(ships)),
      shots: formatMoves(shots),
    })),
  );
  return new Markup(JSON.stringify({ rules, games }).replaceAll('<', '\\u003c'));
}

const REPLAYS = markup`<section id="replays"><h2>Games</h2>
  <div class="controls"><label>Game <select></select></label><button data-save>Save for the Logbook</button></div>
  <div class="boards">${[0, 1].map(() => markup`<figure><figcaption></figcaption><battleships-board disabled></battleships-board></figure>`)}</div>
  <div class="stepper"><div class="controls">
    <button data-by="-1">Back</button><input type="range" aria-label="Moves made" min="0"><button data-by="1">Next</button>
  </div><p role="status"></p></div></section>`;

/** One page that needs nothing else. `script` is the built `reportPage.ts`, and `styles` the built `report.css`. */
export function formatReport(
  contest: Contest,
  { script, styles }: { script: string; styles: string },
): string {
  const standings = standingsOf(contest);
  const names = standings.map(({ name }) => name);
  const forfeits = names.flatMap((name) =>
    forfeitsOf(contest, name).map((text) => markup`<pre><b>${name}</b> ${text}</pre>`),
  );
  const habits = names
    .filter((name) => !contest.unstarted.has(name))
    .map(
      (name) =>
        markup`<article><h3>${name}</h3>${heatMap(contest, name, 'hid', 'Hides')}${heatMap(contest, name, 'fired', 'Fires first')}</article>`,
    );
  const scrolling = (name: string, wide: Markup): Markup =>
    markup`<div class="scrolls" tabindex="0" role="group" aria-label="${name}">${wide}</div>`;
  return markup`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
    <meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:">
    <title>Bot contest · Battleships</title><style>${new Markup(styles)}</style>
    <header>Battleships</header><main><h1>Bot contest</h1>
    <p>${names.length} bots, ${contest.games} games a pair, under ${nameOfRules(contest.rules) ?? 'custom'} rules. Seed:&nbsp;<code>${contest.seed}</code></p>
    <section><h2>Standings</h2>${scrolling('The standings', table(contest, standings))}
      <p>Forfeits are counted among the losses. A bot’s true share is within its margin of error about 95 times in 100.</p></section>
    <section><h2>Who beat whom</h2>${scrolling('The cross-table', crossTable(contest, names))}
      <p>Each row has that bot’s wins against the others, out of ${contest.games}.</p></section>
    ${contest.pairs.some(({ battles }) => battles > 0) && REPLAYS}
    <section><h2>Where they hide and fire</h2><p>The stronger the shade, the more often. Each map names its busiest square. A bot’s first shots are counted until they cover a fifth of the grid.</p>
      <div class="habits">${habits}</div></section>
    ${forfeits.length > 0 && markup`<section><h2>Forfeits</h2>${forfeits}</section>`}</main>
    <script type="application/json" id="games">${gamesAsJson(contest)}</script><script>${new Markup(script)}</script></html>\n`
    .text;
}
