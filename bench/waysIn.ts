// Weapons, land, text and the live client, through the library, the server and the terminal.
import { spawnSync } from 'node:child_process';
import { BUILT, startServer } from '../e2e/package/server.js';
import { quantile } from '../src/ai/arena/statistics.js';
import { captain, createAdmiral, reviewShots } from '../src/ai/index.js';
import { formatCoord, formatView, Player, untriedSquares, type Rules } from '../src/domain/index.js';
import { randomBoard } from '../src/domain/support/testing.js';
import { connect, type LiveGame } from '../src/live/index.js';
import { emptyDatabase } from '../src/server/testing.js';
import { buildSite } from './browser.js';
import { EXTREMES } from './extremes.js';
import { cpuTime, ms, repeat, report, time } from './measure.js';

const spread = (times: number[]): string => `${ms(quantile(times, 0.5))}, ${ms(Math.max(...times))}`;

function inLibrary(size: string, rules: Rules): void {
  const [admiral, other] = [createAdmiral(), captain].map(
    (strategy, seed) => new Player({ name: `Side ${seed}`, board: randomBoard(seed, rules), strategy, seed }),
  );
  Player.pair(admiral, other);
  const times = new Map([admiral, other].map((player) => [player, [] as number[]]));
  for (let player; (player = [admiral, other].find(({ isMyTurn }) => isMyTurn));)
    times.get(player).push(time(() => player.makeMove()));
  const { enemy } = admiral.getSnapshot();
  report(`${size}: the Admiral's move, median and slowest`, spread(times.get(admiral)));
  report(`${size}: the Captain's move, median and slowest`, spread(times.get(other)));
  report(
    `${size}: saving and restoring that battle`,
    ms(time(() => Player.restore(Player.save(admiral, other)))),
  );
  report(`${size}: formatView`, ms(time(() => repeat(100, () => formatView(enemy))) / 100));
  report(`${size}: reviewShots`, ms(cpuTime(() => reviewShots(enemy))));
}

const nextChange = (game: LiveGame): Promise<void> =>
  new Promise((resolve) => {
    const stop = game.subscribe(() => (stop(), resolve()));
  });

async function onServer(size: string, rules: Rules, url: string): Promise<void> {
  const began = performance.now();
  const clients = [await connect(url, { name: 'Ann' }), await connect(url, { name: 'Bob' })];
  const invited = await clients[0].invite({ rules });
  const games = [invited, await clients[1].join(invited.link)];
  for (const [seed, game] of games.entries()) await game.ready(randomBoard(seed, rules).ownerView().ships);
  report(`${size}: two clients connect, meet and ready`, ms(performance.now() - began));
  const times = [];
  while (!invited.getSnapshot().winner) {
    // Slowly enough that the client never has to hold a move back.
    await new Promise((resolve) => setTimeout(resolve, 30));
    const game = games.find((each) => each.getSnapshot().isMyTurn);
    if (!game) continue;
    const { enemy, moves } = game.getSnapshot();
    const move = {
      ...untriedSquares(enemy)[0],
      ...(enemy.charges >= rules.weapons.barrage && { weapon: 'barrage' }),
    };
    const sent = performance.now();
    game.use(move);
    while (game.getSnapshot().moves.length === moves.length) await nextChange(game);
    times.push(performance.now() - sent);
  }
  report(`${size}: a live move is answered, median and slowest of ${times.length}`, spread(times));
  for (const client of clients) client.close();
}

function command(what: string, args: string[], input = ''): void {
  const run = (): void => {
    const { status, stderr } = spawnSync(process.execPath, [BUILT, ...args], { input, maxBuffer: 1e8 });
    if (status !== 0) throw new Error(String(stderr));
  };
  report(
    `${what}, median of 3`,
    ms(
      quantile(
        repeat(3, () => time(run)),
        0.5,
      ),
    ),
  );
}

export async function waysIn(): Promise<void> {
  for (const [size, rules] of Object.entries(EXTREMES)) inLibrary(size, rules);
  buildSite();
  const place = await emptyDatabase(false);
  const server = await startServer(BUILT, '--data', place.data);
  try {
    for (const [size, rules] of Object.entries(EXTREMES)) await onServer(size, rules, server.url);
    command('battleships admin stats', ['admin', 'stats', '--data', place.data]);
  } finally {
    await server.stop();
    await place.remove();
  }
  command('battleships --version', ['--version']);
  for (const side of [6, 26]) {
    const squares = repeat(side * side, (i) => formatCoord({ row: Math.floor(i / side), col: i % side }));
    const args = ['play', '--rules', 'arsenal', '--size', String(side), '--vs', 'admiral', '--seed', '1'];
    command(`${side}×${side}: a whole game of arsenal in the terminal`, args, `${squares.join('\n')}\n`);
  }
}
