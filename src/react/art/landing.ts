import type { CSSProperties } from 'react';

/** The shots of a volley land one after another. A very large one still takes only about a second. */
export function landingMs(place: number): number {
  return Math.min(place, 10) * 110;
}

/** A shot's delay, as an inline style. */
export function landingDelay(place: number): CSSProperties {
  return { animationDelay: `${landingMs(place)}ms` };
}
