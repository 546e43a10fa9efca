import { InvalidArgumentError, Option } from 'commander';
import { RULES_NAMES, type RulesName } from '../domain/rules/ruleSets.js';
import { randomSeed } from '../domain/support/rng.js';
import type { GridSize } from '../domain/types.js';

/** `--rules`. */
export function rulesOption(preset: RulesName): Option {
  return new Option('--rules <name>', 'the rule set').choices(RULES_NAMES).default(preset);
}

/** `--seed`, random unless given. */
export function seedOption(random: string = String(randomSeed())): Option {
  return new Option('--seed <seed>', 'any number or word, to repeat a run').default(random, 'random');
}

/** `--move-time`. */
export function moveTimeOption(): Option {
  return new Option('--move-time <ms>', 'the time that a bot has for each answer')
    .argParser(countFrom(1, 3_600_000))
    .default(1000);
}

/** Reads "10" or "8x12". */
export function parseSize(text: string): GridSize {
  const [, rows, cols = rows] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (!rows) throw new InvalidArgumentError('Give one side, such as 10, or rows by columns, such as 8x12.');
  return { rows: Number(rows), cols: Number(cols) };
}

/** The number that the text names, if it is a whole one in this range. */
export function numberBetween(text: unknown, min: number, max: number): number | undefined {
  return /^\d+$/.test(String(text)) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined;
}

/** Makes the reader of an option that takes a whole number in this range. */
export function countFrom(min: number, max: number): (text: string) => number {
  return (text) => {
    const count = numberBetween(text, min, max);
    if (count === undefined) throw new InvalidArgumentError(`Give a whole number from ${min} to ${max}.`);
    return count;
  };
}

/** The part of a command's help that shows it in use. */
export function examples(...lines: string[]): string {
  return [
    '',
    lines.length > 1 ? 'Examples:' : 'Example:',
    ...lines.map((line) => `  battleships ${line}`),
  ].join('\n');
}
