import { setTimeout as sleep } from 'node:timers/promises';
import { battleRecord } from '../src/domain/records/battleRecord.js';
import { summaryOf } from '../src/app/games/summary.js';
import { allCoords } from '../src/domain/grid/coords.js';
import { RULES } from '../src/domain/index.js';
import { randomBoard } from '../src/domain/support/testing.js';
import { PROTOCOL } from '../src/live/protocol.js';
import { newSecret } from '../src/server/testing.js';
import { repeat } from './measure.js';

const COPIERS = 50;
const COPY_EVERY_MS = 2000;
/** One of them brings a whole logbook, this many games at a time. */
const BATCH = 250;

/** A player's device, signed up, at an address of its own. */
export async function newDevice(url: string, address = '10.255.0.1') {
  const headers = { origin: new URL(url).origin, 'x-forwarded-for': address, cookie: '' };
  const post = (request: object) =>
    fetch(`${url}player`, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify({ version: PROTOCOL, ...request }),
    });
  const signedUp = await post({ type: 'sign-up', secret: newSecret() });
  await signedUp.text();
  headers.cookie = signedUp.headers.get('set-cookie').split(';')[0];
  let from = { revision: 0, digest: 0 };
  async function copy(writes: object[]): Promise<void> {
    const { revision, digest } = (await (await post({ type: 'sync', from, writes })).json()).copy;
    from = { revision, digest };
  }
  return { headers, copy };
}

const fleets = [1, 2].map((seed) => randomBoard(seed).ownerView().ships);
const shots = allCoords(RULES.classic)
  .slice(0, 45)
  .flatMap((at) => [at, at]);
const record = battleRecord({ rules: RULES.classic, fleets, first: 0, shots, resigned: 1 });
const result = { at: 2, won: true, shots: 45, resigned: 'enemy', accuracy: 0.8, mistakes: {} } as const;
const summary = summaryOf({
  id: '',
  mode: 'battle',
  opponent: 'captain',
  startedAt: 1,
  hints: 0,
  result,
  record,
});

/** A finished battle of 90 shots, as a browser sends it. */
export function storedGame(id: string): { key: string; value: string } {
  const game = { ...summary, version: 3, id, rules: 'classic' };
  const keys = [...Object.keys(game), ...Object.keys(result)].sort();
  return { key: `game:${id}`, value: JSON.stringify(game, keys) };
}

/** Has players copy games to their logbooks for so long. Gives how many were copied. */
export async function keepCopying(url: string, seconds: number): Promise<number> {
  const until = performance.now() + seconds * 1000;
  let copied = 0;
  await Promise.all(
    repeat(COPIERS, async (copier) => {
      await sleep(Math.random() * COPY_EVERY_MS);
      const { copy } = await newDevice(url);
      for (; performance.now() < until; await sleep(COPY_EVERY_MS))
        await copy(repeat(copier === 0 ? BATCH : 1, () => storedGame(`game${copied++}`)));
    }),
  );
  return copied;
}
