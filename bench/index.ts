// npm run bench -- [section ...] [--csplib <boards file>]
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { largest, odds, review } from './odds.js';
import { placing } from './placing.js';
import { memory, site } from './site.js';
import { generator, solver } from './puzzles.js';

// `largest` reports the process's peak memory, so it goes first.
const SECTIONS = { largest, placing, odds, review, solver, generator, site, memory };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { csplib: { type: 'string' } },
});
const unknown = positionals.find((name) => !(name in SECTIONS));
if (unknown) {
  console.error(`There is no section "${unknown}". Choose from: ${Object.keys(SECTIONS).join(', ')}.`);
  process.exit(1);
}

console.log(`${cpus()[0].model}, ${cpus().length} cores, Node ${process.version}`);
for (const [name, run] of Object.entries(SECTIONS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n${name}`);
  await run(values);
}
