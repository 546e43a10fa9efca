import { execFile, execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { buildSite } from './browser.js';
import { report } from './measure.js';

const CLI = 'dist/esm/cli/bin/battleships.js';
const [BOTS, GAMES] = [24, 20];

/** The resident megabytes of a process and all below it. Pages that they share are counted for each. */
function memoryUnder(root: number): number {
  const listing = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' });
  const rows = listing.split('\n').map((line) => line.trim().split(/\s+/).map(Number));
  const under = (pid: number): number =>
    rows.reduce((sum, [id, parent, kB]) => sum + (id === pid ? kB : parent === pid ? under(id) : 0), 0);
  return (under(root) * 1024) / 1e6;
}

/** A class of starters, half in Python and half in JavaScript, from the command to the written report. */
export async function contest(): Promise<void> {
  buildSite();
  const folder = mkdtempSync(join(tmpdir(), 'battleships-'));
  for (let i = 0; i < BOTS; i++)
    execFileSync(process.execPath, [
      CLI,
      'bot',
      'new',
      join(folder, 'class', `bot${i}.${i % 2 ? 'py' : 'js'}`),
    ]);

  const match = [CLI, 'match', join(folder, 'class'), '--games', `${GAMES}`, '--json', '--out', folder];
  const started = performance.now();
  // The shell's `times` gives the processor's time for the referee and every bot.
  const playing = promisify(execFile)('sh', ['-c', '"$@" && times >&2', 'sh', process.execPath, ...match]);
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, memoryUnder(playing.child.pid!))), 500);
  const { stdout, stderr } = await playing.finally(() => {
    clearInterval(sampling);
    rmSync(folder, { recursive: true });
  });
  const seconds = (performance.now() - started) / 1000;

  const [user, system] = [...stderr.matchAll(/(\d+)m([\d.]+)s/g)].slice(-2).map(([, m, s]) => 60 * +m + +s);
  const forfeits = JSON.parse(stdout).standings.reduce((sum, { forfeits }) => sum + forfeits, 0);
  report(`${BOTS} starters at ${GAMES} games a pair`, `${Math.round(seconds)} s, ${forfeits} forfeits`);
  report("The processor's time, bots and all", `${Math.round(user + system)} s`);
  report('The most memory, bots and all, sampled twice a second', `${Math.round(peak)} MB`);
}
