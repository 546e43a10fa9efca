// `bot join` keeps each bot's token, so that the same command, run again, is the same player.
// A token is a file named `<id>.<pid>`, for the process that is using it. Taking one renames it, which only one taker can do.
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { Terminal } from './terminal.js';

/** Stands in a file's name for the process, when none is using it. */
const FREE = 'free';

/** The user's own folder, and not the bot's, which may be shared or handed in. */
function stateFolder({ XDG_STATE_HOME, LOCALAPPDATA }: Terminal['env']): string {
  const given = XDG_STATE_HOME || LOCALAPPDATA;
  return given && isAbsolute(given) ? given : join(homedir(), '.local', 'state');
}

function isRunning(pid: string): boolean {
  try {
    return pid !== FREE && process.kill(Number(pid), 0);
  } catch {
    return false;
  }
}

function renamed(from: string, to: string): boolean {
  try {
    renameSync(from, to);
    return true;
  } catch {
    return false;
  }
}

/** The token of one run of a bot. Copies that run at the same time each have their own. */
export class BotToken {
  readonly #folder: string;
  /** Ids begin with the time, so that the oldest free token is taken first. */
  #id = `${Date.now()}-${randomUUID()}`;

  /** Runs are of the same bot if all the parts of `who` are the same. */
  constructor(who: readonly string[], env: Terminal['env']) {
    const key = createHash('sha256').update(JSON.stringify(who)).digest('hex').slice(0, 32);
    this.#folder = join(stateFolder(env), 'battleships', 'bots', key);
  }

  /** Takes the token of an earlier run that has ended, however it ended, if there is one. */
  take(): string | undefined {
    for (const file of existsSync(this.#folder) ? readdirSync(this.#folder).sort() : []) {
      const [, id, pid] = /^([\w-]+)\.(\d+|free)$/.exec(file) ?? [];
      if (!id || isRunning(pid!) || !renamed(join(this.#folder, file), this.#path(process.pid, id))) continue;
      this.#id = id;
      return readFileSync(this.#path(process.pid), 'utf8');
    }
    return undefined;
  }

  /** Stores this run's token, where only this user can read it. */
  keep(token: string): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(this.#path(process.pid), token, { mode: 0o600 });
  }

  /** Leaves it for the next run. */
  release(): void {
    renamed(this.#path(process.pid), this.#path(FREE));
  }

  #path(holder: number | string, id = this.#id): string {
    return join(this.#folder, `${id}.${holder}`);
  }
}
