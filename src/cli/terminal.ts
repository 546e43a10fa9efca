import type { Readable, Writable } from 'node:stream';

/** A program's streams and environment. `process` is one; tests make their own. */
export type Terminal = {
  readonly stdin: Readable & { isTTY?: boolean };
  readonly stdout: Writable & { isTTY?: boolean; columns?: number };
  readonly stderr: Writable & { isTTY?: boolean };
  readonly env: Record<string, string | undefined>;
};

/** Runs with these arguments, and resolves to the exit status. */
export type Program = (args: string[], terminal: Terminal, version: string) => Promise<number>;

/** The cause of any failure, in one line. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error))
    .replace(/^error: /, '')
    .replace(/\s*\n\s*/g, ' ');
}
