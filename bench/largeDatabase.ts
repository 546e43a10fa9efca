import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'libsql';
import { BUILT, startServer } from '../e2e/package/server.js';
import { databaseIn } from '../src/server/database/dataFolder.js';
import { emptyDatabase } from '../src/server/testing.js';
import { buildSite } from './browser.js';
import { storedGame } from './devices.js';
import { openGame } from './live.js';
import { ms, report } from './measure.js';

const PLAYERS = 100_000;
const ROWS_EACH = 50;
const SHOTS = 60;

/** Adds the players, their logbooks and a finished game for each, straight to the file. */
function fill(path: string): void {
  const file = new Sqlite(path);
  const [now, id] = [Date.now(), "printf('%016x', i)"];
  const each = `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${PLAYERS})`;
  const rows = `, r(j) as (select 1 union all select j + 1 from r where j < ${ROWS_EACH})`;
  file.exec(`pragma journal_mode = off; pragma synchronous = off;
    ${each} insert into players (id, seen_at, revision, digest, entries, bytes) select ${id}, ${now}, ${ROWS_EACH}, 0, ${ROWS_EACH}, 0 from n;
    ${each} insert into player_ids (id, player, made_at) select ${id}, ${id}, ${now} from n;
    ${each} insert into devices (secret_hash, id, player, name, seen_at) select ${id}, ${id}, ${id}, '', ${now} from n;
    ${each} insert into games (code, number, game, expires_at, player_0) select ${id}, 1, hex(zeroblob(1500)), ${now} + 1e9, ${id} from n;
    ${each}${rows} insert into logbooks (player, key, revision, value) select ${id}, printf('game:%02d', j), j, '${storedGame('id').value}' from n cross join r;
    pragma journal_mode = wal`);
  file.close();
}

/** Times `/health` and a stop on a database of some gigabytes that the system has not cached. */
export async function largeDatabase(): Promise<void> {
  buildSite();
  const place = await emptyDatabase(false);
  const path = databaseIn(place.data);
  await (await startServer(BUILT, '--data', place.data)).stop('SIGTERM');
  fill(path);
  spawnSync('sync', [path]);
  spawnSync('dd', [`if=${path}`, 'iflag=nocache', 'count=0']);
  const server = await startServer(BUILT, '--trust-proxy', '--data', place.data);
  const table = await openGame(server.url, 1);
  const [shots, checks] = [[], []];
  for (let shot = 0; shot < SHOTS; shot++) {
    const began = performance.now();
    checks.push(fetch(`${server.url}health`).then(({ ok }) => (ok ? performance.now() - began : Infinity)));
    shots.push(await table.shoot());
    await sleep(100);
  }
  const size = `${(statSync(path).size / 1e9).toFixed(1)} GB`;
  const slowest = [await Promise.all(checks), shots].map((times) => ms(Math.max(...times)));
  report(`On ${size}: the slowest /health, and the slowest shot beside it`, slowest.join(', '));
  for (const { socket } of table.sides) socket.close();
  const began = performance.now();
  await server.stop('SIGTERM');
  report('A stop', ms(performance.now() - began));
  await place.remove();
}
