import {
  accessSync,
  constants,
  createReadStream,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { BattleshipsError } from '../domain/support/errors.js';
import { checkInputSize } from '../text/text.js';
import { causeOf, type Terminal } from './terminal.js';

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of the path is not a folder',
  EEXIST: 'it is not a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
  EPIPE: 'the pipe was closed',
};

/** An error that says in plain words what could not be done, and why. */
export function fileError(
  action: 'open' | 'read' | 'write' | 'back up' | 'restore',
  name: string,
  error: unknown,
): Error {
  return new Error(
    `cannot ${action} ${name}: ${CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? causeOf(error)}`,
  );
}

function writing<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Reads and parses a file, or for "-" standard input. Every failure names it. */
export async function readInput<T>(path: string, terminal: Terminal, parse: (text: string) => T): Promise<T> {
  const name = path === '-' ? 'standard input' : path;
  try {
    if (path !== '-') checkInputSize(statSync(path).size);
    const chunks: Buffer[] = [];
    let size = 0;
    // A pipe has no size to ask for beforehand.
    for await (const chunk of path === '-' ? terminal.stdin : createReadStream(path)) {
      checkInputSize((size += (chunk as Buffer).length));
      chunks.push(chunk as Buffer);
    }
    return parse(legacyHookDecode(Buffer.concat(chunks)));
  } catch (error) {
    throw error instanceof BattleshipsError
      ? new Error(`${name}: ${error.message}`)
      : fileError('read', name, error);
  }
}

/** Whether two paths lead to one file. */
export function isSameFile(a: string, b: string): boolean {
  try {
    return realpathSync(a) === realpathSync(b) && statSync(a).isFile();
  } catch {
    return false;
  }
}

/** Makes a folder and its parents, if they are missing. */
export function makeFolder(path: string): void {
  writing(path, () => mkdirSync(path, { recursive: true }));
}

/** Writes a draft beside the file, and returns the step that puts it in place. */
function prepare(path: string, text: string, drafts: string[]): () => void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old?.isDirectory()) throw new Error(CAUSES.EISDIR);
  if (old) accessSync(path, constants.W_OK);
  // A device or a pipe cannot be replaced, only written to.
  if (old && !old.isFile()) return () => writeFileSync(path, text);
  const target = old ? realpathSync(path) : path;
  const draft = `${target}.${process.pid}.tmp`;
  drafts.push(draft);
  writeFileSync(draft, text, { mode: old?.mode });
  return () => renameSync(draft, target);
}

/** Writes files whole or not at all. None is replaced until all have been drafted. */
export function writeFiles(files: Record<string, string>): void {
  const drafts: string[] = [];
  try {
    const steps = Object.entries(files).map(([path, text]) => ({
      path,
      finish: writing(path, () => prepare(path, text, drafts)),
    }));
    for (const { path, finish } of steps) writing(path, finish);
  } finally {
    for (const draft of drafts) rmSync(draft, { force: true });
  }
}
