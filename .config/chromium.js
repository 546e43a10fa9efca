import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The browser named by CHROMIUM or found on PATH. With neither, Playwright uses its own download. */
export const executablePath =
  process.env.CHROMIUM ??
  ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
