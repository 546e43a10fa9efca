// Draws public/preview.png, which a chat shows beside a link to the site. Run it with `node .config/run-ts.js`.
import { chromium } from '@playwright/test';
import { build } from 'esbuild';
import { readFileSync } from 'node:fs';
import { executablePath } from './chromium.js';

/** A made-up game on the real `Board`: two wrecks, a wounded ship and some misses. */
const BOARD = `
  import { defineRules, Gameboard, parseCoord } from 'battleships';
  import { Board } from 'battleships/react';
  import { createRoot } from 'react-dom/client';

  const board = new Gameboard(defineRules({ rows: 6, cols: 6, fleet: [4, 3, 2] }));
  board.placeShip({ length: 4, at: parseCoord('B2'), direction: 'horizontal' });
  board.placeShip({ length: 3, at: parseCoord('D5'), direction: 'horizontal' });
  board.placeShip({ length: 2, at: parseCoord('A4'), direction: 'vertical' });
  for (const square of 'A1 F3 C4 B2 C2 D2 E2 B6 A4 A5 D5 E5'.split(' ')) board.receiveAttack(parseCoord(square));
  createRoot(document.querySelector('figure')).render(<Board view={board.opponentView()} label="" />);
`;

function fontFace(family: string, name: string, weight: number): string {
  const file = readFileSync(`node_modules/@fontsource/${name}/files/${name}-latin-${weight}-normal.woff2`);
  return `@font-face { font-family: ${family}; font-weight: ${weight}; src: url(data:font/woff2;base64,${file.toString('base64')}); }`;
}

const PAGE = `
  <style>
    ${fontFace('Fraunces', 'fraunces', 600)}
    ${fontFace('Plex', 'ibm-plex-sans', 400)}
    body {
      --battleships-water: #15303f; --battleships-hull: #29485c; --battleships-ink: #e6dfcb;
      --battleships-miss: #9db0bd; --battleships-hit: #ff7a59; --battleships-last-shot: #e0b658;
      --battleships-contour: #6ccbc9; --battleships-label: #9db0bd; --battleships-paper: #0d1a26;
      --battleships-searched: rgb(0 0 0 / 35%);
      display: grid; grid-template-columns: 1fr 500px; align-items: center; box-sizing: border-box;
      height: 630px; margin: 0; padding: 0 64px 0 72px; background: #0d1a26; color: #e6dfcb; font: 20px Plex;
    }
    h1 { margin: 0; font: 600 92px Fraunces; }
    hr { width: 500px; margin: 18px 0 26px; border: 0; border-top: 7px double #e0b658; }
    p { margin: 0; color: #9db0bd; font-size: 38px; line-height: 1.3; }
    figure { margin: 0 0 14px; }
  </style>
  <div><h1>Battleships</h1><hr><p>Hide your fleet.<br>Find theirs.</p></div>
  <figure></figure>
`;

const { outputFiles } = await build({
  stdin: { contents: BOARD, loader: 'tsx', resolveDir: '.' },
  bundle: true,
  jsx: 'automatic',
  write: false,
});
const browser = await chromium.launch({ executablePath });
const page = await browser.newPage({ viewport: { width: 1200, height: 630 }, reducedMotion: 'reduce' });
await page.setContent(PAGE);
await page.addScriptTag({ content: outputFiles[0]!.text });
await page.getByRole('gridcell').first().waitFor();
await page.evaluate(() => document.fonts.ready);
await page.screenshot({ path: 'public/preview.png', animations: 'disabled' });
await browser.close();
