// A bot that plays one of our opponents or a user's strategy module, so that a faulty module harms only this process.
import { createInterface } from 'node:readline';
import { inspect } from 'node:util';
import type { PastGame } from '../ai/opponents.js';
import { parseCoord } from '../domain/grid/coords.js';
import { formatFleet, parseFleet } from '../domain/grid/notation.js';
import { boardWithFleet } from '../domain/records/fleets.js';
import { defineRules } from '../domain/rules/rules.js';
import { refusalOf } from '../domain/support/errors.js';
import { createRng } from '../domain/support/rng.js';
import type { Coord, MoveMade, Rules } from '../domain/types.js';
import { awaitSquares, rngFor } from '../domain/views/chooseSquares.js';
import { viewAfterMoves } from '../domain/views/views.js';
import { formatAnswer } from './protocol.js';
import { loadTactics, moduleFailure, type SlowTactics } from './strategyModules.js';

const write = process.stdout.write.bind(process.stdout);
// Keep what a module prints off standard output, where it would be read as an answer.
process.stdout.write = process.stderr.write.bind(process.stderr);

/** A value that is not a valid answer is printed as it is, so that the referee can quote it. */
function answer<T>(value: T, format: (value: T) => string): void {
  const refusal = refusalOf(() => write(`${format(value)}\n`));
  if (!refusal) return;
  console.error(refusal.message);
  write(`${inspect(value, { breakLength: Infinity, compact: true })}\n`);
}

async function play(name: string): Promise<void> {
  const tacticsAfter = await loadTactics(name);
  const past: PastGame[] = [];
  let game!: { rules: Rules; seed: string; tactics: SlowTactics; moves: MoveMade[]; enemyShots: Coord[] };

  const actions: Record<string, (text: string) => unknown> = {
    'json-game'(text) {
      const { rules, seed } = JSON.parse(text);
      game = { rules: defineRules(rules), seed, tactics: tacticsAfter(past), moves: [], enemyShots: [] };
    },
    async place() {
      const { rules, seed, tactics } = game;
      if (!tactics.place) return write('random\n');
      const fleet = await tactics.place(rules, createRng(`place ${seed}`));
      answer(fleet, () => formatFleet(boardWithFleet(rules, fleet).ownerView().ships));
    },
    async fire(count) {
      const { rules, seed, tactics, moves } = game;
      const choose: Parameters<typeof awaitSquares>[2] = (view) => tactics.strategy(view, rngFor(seed, view));
      answer(await awaitSquares(viewAfterMoves(rules, moves), Number(count), choose), formatAnswer);
    },
    'json-move': (text) => game.moves.push(JSON.parse(text)),
    enemy: (square) => game.enemyShots.push(parseCoord(square)),
    over(text) {
      const fleet = text.split(' ').slice(1).join(' ');
      if (fleet) past.push({ fleet: parseFleet(fleet, game.rules), shots: game.enemyShots });
    },
  };
  for await (const line of createInterface({ input: process.stdin })) {
    const [word] = line.split(' ', 1);
    try {
      await actions[word!]?.(line.slice(word!.length + 1));
    } catch (error) {
      throw moduleFailure(`${name} failed`, error);
    }
  }
}

play(process.argv[2]!).catch(({ message, frames = [] }: Error & { frames?: string[] }) => {
  console.error([message, ...frames].join('\n'));
  process.exit(1);
});
