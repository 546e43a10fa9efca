import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const built = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** The script that plays an opponent or a strategy module as a bot. */
export const hostScript = (): string => built('contest/host.js');

/** What a contest's report has written into it. */
export function reportAssets(): { script: string; styles: string } {
  return {
    script: readFileSync(built('element/reportPage.js'), 'utf8'),
    styles: readFileSync(built('element/report.css'), 'utf8'),
  };
}
