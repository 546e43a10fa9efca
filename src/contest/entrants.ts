import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, extname, join, resolve } from 'node:path';
import { isOpponentId, OPPONENTS_BY_NUMBER } from '../ai/roster.js';
import { folderNeededBy, isExecutable, isProgram } from './botFiles.js';
import { pythonCommand } from './python.js';

/** How to start a bot. With no `args`, the command is a line for the shell. */
export type Launch = {
  readonly command: string;
  readonly args?: readonly string[];
  /** The folder that it runs in, if not the current one. */
  readonly cwd?: string;
  /** What it plays, if it is our own host. That is told of the game in JSON. */
  readonly hosts?: 'opponent' | 'module';
};

/** A bot under the name that it was entered by. */
export type EnteredBot = Launch & { readonly name: string };

const MODULE = /\.[cm]?[jt]sx?$/i;
const PYTHON = /\.py$/i;
/** Files in a folder of bots that are skipped without a warning. */
const CLUTTER = /^(\.|__pycache__$|node_modules$|package(-lock)?\.json$)/;

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function isBot(path: string): boolean {
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  return /\.(py|exe)$/i.test(path) || MODULE.test(path) || (isExecutable(path) && isProgram(path));
}

/** How to start a Python file, a program or a quoted command. An opponent's name or a strategy module is none of these. */
export function programFor(typed: string): Launch | undefined {
  if (isOpponentId(typed)) return undefined;
  const isFile = existsSync(typed);
  if (!isFile && /\s/.test(typed)) return { command: typed };
  if (PYTHON.test(typed))
    return { command: pythonCommand(), args: [resolve(typed)], cwd: folderNeededBy(typed) };
  if (MODULE.test(typed)) return undefined;
  if (!isFile) return { command: typed, args: [] };
  // The system would hand such a file to the shell.
  if (extname(typed) && !isFolder(typed) && isExecutable(typed) && !isProgram(typed))
    throw new Error(
      `${typed} is not a program. Give a script a #! line, or give its command in quotes, such as "java Bot"`,
    );
  return { command: resolve(typed), args: [], cwd: folderNeededBy(typed) };
}

/** Why the system would not start a bot, in plain words. */
export function whyUnstartable({ command, args }: Launch, { code, message }: NodeJS.ErrnoException): string {
  if (code === 'EACCES') return 'make it executable, or give its command in quotes, such as "java Bot"';
  if (code !== 'ENOENT') return message;
  if (PYTHON.test(args?.[0] ?? '')) return `${command} is not on the PATH`;
  if (existsSync(command)) return 'the program on its #! line is missing, or that line ends in CRLF';
  return `${command} is neither a file nor one of ${OPPONENTS_BY_NUMBER.join(', ')}, nor a program on the PATH`;
}

function botsIn(folder: string, warn: (message: string) => void): string[] {
  const paths = readdirSync(folder)
    .filter((name) => !CLUTTER.test(name))
    .sort()
    .map((name) => join(folder, name));
  const bots = paths.filter(isBot);
  const others = paths.filter((path) => !bots.includes(path)).map((path) => basename(path));
  if (bots.length === 0) throw new Error(`${folder} has no .py file, strategy module or program in it`);
  if (others.length > 0)
    warn(
      `Left out of ${folder}: ${others.join(', ')}. To enter one, give its command in quotes, such as "java Bot".`,
    );
  return bots;
}

function hosted(typed: string, host: string): Launch {
  if (isOpponentId(typed)) return { command: process.execPath, args: [host, typed], hosts: 'opponent' };
  const cwd = folderNeededBy(typed);
  return { command: process.execPath, args: [host, cwd ? resolve(typed) : typed], cwd, hosts: 'module' };
}

/** How to start one entrant. A folder, or a file that is not there, is refused. */
export function launchFor(typed: string, host: string): Launch {
  if (!isOpponentId(typed) && isFolder(typed)) throw new Error(`${typed} is a folder: name one bot in it`);
  if ((PYTHON.test(typed) || MODULE.test(typed)) && !/\s/.test(typed) && !existsSync(typed))
    throw new Error(`cannot find ${typed}`);
  return programFor(typed) ?? hosted(typed, host);
}

/** The entrants that were typed, with each folder opened. `host` is the script that plays opponents and modules. */
export function entrantsFrom(
  typed: readonly string[],
  host: string,
  warn: (message: string) => void,
): EnteredBot[] {
  const names = typed.flatMap((each) => (!isOpponentId(each) && isFolder(each) ? botsIn(each, warn) : each));
  const taken = new Set<string>();
  return names.map((given) => {
    let name = given;
    for (let copy = 2; taken.has(name); copy++) name = `${given} (${copy})`;
    taken.add(name);
    return { name, ...(programFor(given) ?? hosted(given, host)) };
  });
}
