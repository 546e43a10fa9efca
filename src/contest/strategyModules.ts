import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { tacticsOf, type PastGame } from '../ai/opponents.js';
import { isOpponentId, OPPONENTS_BY_NUMBER } from '../ai/roster.js';
import type { Move, OpponentView, Placement, Rng, Rules } from '../domain/types.js';

/** `Tactics` that may answer later, as a user's module may. */
export type SlowTactics = {
  strategy(view: OpponentView, rng: Rng): Move | Promise<Move>;
  place?(rules: Rules, rng: Rng): readonly Placement[] | Promise<readonly Placement[]>;
};

/** The lines of an error's stack that are in a user's own code. */
function framesOf(error: unknown): string[] {
  const lines = error instanceof Error ? (error.stack ?? '').split('\n') : [];
  return lines.filter((line) => /^\s+at (?!.*(node:|[/\\]dist[/\\]esm[/\\]))/.test(line));
}

/** A failure in a user's own module. Its stack is what they need, so it is printed after the message. */
export function moduleFailure(message: string, cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return Object.assign(new Error(`${message}: ${reason}`), { frames: framesOf(cause) });
}

async function importTactics(path: string): Promise<SlowTactics> {
  if (!existsSync(path))
    throw new Error(`${path} is neither a file nor one of ${OPPONENTS_BY_NUMBER.join(', ')}`);
  const loaded: Record<string, unknown> = await import(pathToFileURL(resolve(path)).href).catch(
    (error: unknown) => {
      if ((error as NodeJS.ErrnoException).code === 'ERR_UNKNOWN_FILE_EXTENSION' && /\.[cm]?tsx?$/.test(path))
        throw new Error(
          `this Node cannot run TypeScript. Compile it with "npx esbuild ${path} --outfile=strategy.mjs", and pass ./strategy.mjs`,
        );
      throw moduleFailure(`cannot load ${path}`, error);
    },
  );
  // A CommonJS module's exports arrive as the default one.
  const { place, ...exported }: Record<string, unknown> = {
    ...loaded,
    ...Object(loaded.default),
  };
  const functions = [...new Set(Object.values(exported))].filter((value) => typeof value === 'function');
  const strategy = [exported.default, exported.strategy, functions.length === 1 && functions[0]].find(
    (value) => typeof value === 'function',
  );
  if (!strategy)
    throw new Error(
      `${path} must export a strategy: as its default, as "strategy", or as its only function. If it is a program that reads lines, enter it as "node ${path}"`,
    );
  return { strategy, ...(typeof place === 'function' && { place }) } as SlowTactics;
}

/** An opponent by its name, or the module at this path. The result gives its tactics after some past games. */
export async function loadTactics(name: string): Promise<(past: readonly PastGame[]) => SlowTactics> {
  if (isOpponentId(name)) return (past) => tacticsOf(name, past);
  const tactics = await importTactics(name);
  return () => tactics;
}
