// npm run bench -- [section ...] [--csplib <boards file>] [--dense <puzzle file>]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';

// `largest` reports the process's peak memory, so it goes first, and nothing else is loaded before it.
const SECTIONS = {
  largest: async () => (await import('./odds.js')).largest,
  crowded: async () => (await import('./crowded.js')).crowded,
  placing: async () => (await import('./placing.js')).placing,
  odds: async () => (await import('./odds.js')).odds,
  trueOdds: async () => (await import('./trueOdds.js')).trueOdds,
  weapons: async () => (await import('./weapons.js')).weapons,
  sparring: async () => (await import('./sparring.js')).sparring,
  review: async () => (await import('./odds.js')).review,
  voyage: async () => (await import('./voyage.js')).voyage,
  solver: async () => (await import('./puzzles.js')).solver,
  dense: async () => (await import('./puzzles.js')).dense,
  generator: async () => (await import('./puzzles.js')).generator,
  size: async () => (await import('./size.js')).size,
  waysIn: async () => (await import('./waysIn.js')).waysIn,
  start: async () => (await import('./start.js')).start,
  clicks: async () => (await import('./clicks.js')).clicks,
  live: async () => (await import('./live.js')).live,
  largeDatabase: async () => (await import('./largeDatabase.js')).largeDatabase,
  floods: async () => (await import('./floods.js')).floods,
  contest: async () => (await import('./contest.js')).contest,
  copies: async () => (await import('./copies.js')).copies,
  tournament: async () => (await import('./tournament.js')).tournament,
  stalls: async () => (await import('./stalls.js')).stalls,
  memory: async () => (await import('./memory.js')).memory,
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { csplib: { type: 'string' }, dense: { type: 'string' } },
});
const unknown = positionals.find((name) => !(name in SECTIONS));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const [name, load] of Object.entries(SECTIONS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n${name}`);
  const run = await load();
  await run(values);
}
