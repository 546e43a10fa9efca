import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Strategy } from '../domain/index.js';
import { OPPONENTS } from './opponents.js';
import { causeOf } from './terminal.js';

/** A failure in a user's own module. Its stack is what they need, so it is printed after the message. */
export function moduleFailure(message: string, cause: unknown): Error {
  const frames =
    cause instanceof Error
      ? (cause.stack ?? '').split('\n').filter((line) => /^\s+at (?!.*node:)/.test(line))
      : [];
  return Object.assign(new Error(`${message}: ${causeOf(cause)}`), { frames });
}

async function importStrategy(path: string): Promise<Strategy> {
  if (!existsSync(path))
    throw new Error(`${path} is neither a file nor one of ${Object.keys(OPPONENTS).join(', ')}`);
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
  const exported: Record<string, unknown> = {
    ...loaded,
    ...(typeof loaded.default === 'object' && loaded.default),
  };
  const functions = [...new Set(Object.values(exported))].filter((value) => typeof value === 'function');
  const strategy = [exported.default, exported.strategy, functions.length === 1 && functions[0]].find(
    (value) => typeof value === 'function',
  );
  if (!strategy)
    throw new Error(`${path} must export a strategy: as its default, as "strategy", or as its only function`);
  return strategy as Strategy;
}

/** An opponent by its name, or the strategy in the module at this path. */
export async function strategyNamed(name: string): Promise<Strategy> {
  return Object.hasOwn(OPPONENTS, name) ? OPPONENTS[name]! : importStrategy(name);
}
