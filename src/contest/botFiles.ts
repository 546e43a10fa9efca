// What can be told of a bot from its file.
import { closeSync, existsSync, openSync, readdirSync, readFileSync, readSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

/** The first bytes, in hex, of a #! script, and of a program for Linux or macOS. */
const STARTS = /^(2321|7f454c46|c[ef]faedfe|cafebabe)/;
/** Files with these endings begin with the same bytes as programs, but cannot be run. */
const PARTS = /\.(class|o|so|dylib)$/i;
/** A string in a source or a compiled program, and a bare file name in a script. */
const PATHS = [/(?<=["'`\0])[^"'`\0\r\n]+/g, /(?<=[\s<])[\w./-]{1,200}\.\w+/g];

function startOf(path: string): string {
  const [file, bytes] = [openSync(path, 'r'), Buffer.alloc(4)];
  try {
    return bytes.toString('hex', 0, readSync(file, bytes));
  } finally {
    closeSync(file);
  }
}

/** Whether a file is marked executable. On a FAT drive every file is. */
export const isExecutable = (path: string): boolean => (statSync(path).mode & 0o111) > 0;

/** Whether a file is a script or a compiled program, by its name or its first bytes. */
export function isProgram(path: string): boolean {
  return /\.(exe|sh)$/i.test(path) || (!PARTS.test(path) && STARTS.test(startOf(path)));
}

/** A bot's own folder, if the bot names a file that lies there and would not be found from the current one. */
export function folderNeededBy(path: string): string | undefined {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return undefined;
  const folder = dirname(resolve(path));
  const onlyThere = new Set(
    readdirSync(folder).filter((name) => name !== basename(path) && !existsSync(name)),
  );
  if (onlyThere.size === 0) return undefined;
  const text = readFileSync(path, 'utf8');
  const isOnlyThere = (named: string): boolean =>
    onlyThere.has(named.replace(/^\.[/\\]+/, '').split(/[/\\]/)[0]!);
  return PATHS.some((pattern) => text.match(pattern)?.some(isOnlyThere)) ? folder : undefined;
}
