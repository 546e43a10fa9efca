import type { PointerEvent } from 'react';
import { afterPaint } from '../../ui/afterPaint.js';

// A slow phone cannot redraw a screen in one frame. So a press first shows what it did to its own square, as a
// background, which needs no render and no layout. The screen follows a frame later.

const disc = (colour: string, from: number, to: number): string =>
  `radial-gradient(closest-side, transparent ${from}%, var(--${colour}) 0 ${to}%, transparent 0)`;

/** The sights as a background. An SVG image would stall its first use on a slow machine. */
export const sights = (colour: string): string =>
  ['8% 8%', '92% 8%', '8% 92%', '92% 92%', '50% 50%']
    .flatMap((place) => [`${place} / 26% 2px`, `${place} / 2px 26%`])
    .map((bar) => `linear-gradient(${colour} 0 0) ${bar} no-repeat`)
    .join();

const LAST_SHOT = disc('brass', 82, 90);

const LOOKS = {
  miss: `${disc('soft', 18, 26)}, ${LAST_SHOT}`,
  hit: `${disc('hit', 12, 50)}, ${LAST_SHOT}`,
  sunk: `${disc('hit', 0, 50)}, ${LAST_SHOT}`,
  fired: `${disc('brass', 0, 18)}, ${disc('brass', 62, 74)}`,
  aimed: sights('var(--ink)'),
  water: ['41%', '61%'].map((y) => `linear-gradient(var(--odds) 0 0) 50% ${y} / 48% 4% no-repeat`).join(),
  ship: 'linear-gradient(var(--ink) 0 0) center / 46% 46% no-repeat',
  unknown: 'none',
};

/** What a square can be sketched as. */
export type Look = keyof typeof LOOKS;

/** The styles of a sketched square, for the element round a board. */
export const SKETCH_STYLES: string = `[data-sketch] > * { visibility: hidden; } ${Object.entries(LOOKS)
  .map(([look, background]) => `&& [role='gridcell'][data-sketch='${look}'] { background: ${background}; }`)
  .join('')}`;

/** As a press begins, drops what would hold up its frame: the last shot's animations, and a tap's mouse events. */
export function clearTheWay(event: PointerEvent): void {
  if (!(event.target as Element).closest('[data-selectable]')) return;
  for (const animation of document.getAnimations()) animation.finish();
  if (event.pointerType === 'touch') event.preventDefault();
}

/** Shows a square's new look until the wait that `paintFirst` began is over. */
export function sketch(square: HTMLElement | null | undefined, look: Look): void {
  square?.setAttribute('data-sketch', look);
  afterPaint(() => square?.removeAttribute('data-sketch'));
}
