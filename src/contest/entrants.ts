import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { OPPONENTS } from '../ai/internal.js';

/** How to start a bot. With no `args`, the command is a line for the shell. */
export type Launch = {
  readonly command: string;
  readonly args?: readonly string[];
  /** It is our own host, playing an opponent or a strategy module, and so is told of the game in JSON. */
  readonly isHosted?: true;
};

/** A bot under the name that it was entered by. */
export type Entrant = Launch & { readonly name: string };

const MODULE = /\.[cm]?[jt]sx?$/i;

const statOf = (path: string): ReturnType<typeof statSync> => {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
};

const isExecutable = (path: string): boolean =>
  /\.(exe|bat|cmd)$/i.test(path) || (!!statOf(path)?.isFile() && (Number(statOf(path)!.mode) & 0o111) > 0);

/** How to start a Python file, a program or a quoted command. An opponent's name or a strategy module is none of these. */
export function programFor(typed: string): Launch | undefined {
  if (Object.hasOwn(OPPONENTS, typed)) return undefined;
  const isFile = !!statOf(typed);
  if (!isFile && /\s/.test(typed)) return { command: typed };
  if (/\.py$/i.test(typed))
    return { command: process.platform === 'win32' ? 'py' : 'python3', args: [resolve(typed)] };
  if (MODULE.test(typed)) return undefined;
  return { command: isFile ? resolve(typed) : typed, args: [] };
}

function botsIn(folder: string, warn: (message: string) => void): string[] {
  const paths = readdirSync(folder)
    .filter((name) => !/^(\.|__pycache__$|node_modules$|package(-lock)?\.json$)/.test(name))
    .sort()
    .map((name) => join(folder, name));
  const bots = paths.filter(
    (path) =>
      !statOf(path)?.isDirectory() && (/\.py$/i.test(path) || MODULE.test(path) || isExecutable(path)),
  );
  const others = paths.filter((path) => !bots.includes(path)).map((path) => basename(path));
  if (bots.length === 0) throw new Error(`${folder} has no .py file, strategy module or program in it`);
  if (others.length > 0)
    warn(
      `Left out of ${folder}: ${others.join(', ')}. To enter one, give its command in quotes, such as "java Bot".`,
    );
  return bots;
}

/** The entrants that were typed, with each folder opened. `host` is the script that plays opponents and modules. */
export function entrantsFrom(
  typed: readonly string[],
  host: string,
  warn: (message: string) => void,
): Entrant[] {
  const names = typed.flatMap((each) =>
    !Object.hasOwn(OPPONENTS, each) && statOf(each)?.isDirectory() ? botsIn(each, warn) : each,
  );
  return names.map((name, i) => {
    const copy = names.slice(0, i + 1).filter((other) => other === name).length;
    const launch = programFor(name) ?? { command: process.execPath, args: [host, name], isHosted: true };
    return { ...launch, name: copy > 1 ? `${name} (${copy})` : name };
  });
}
