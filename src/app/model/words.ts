import type { Rules } from 'battleships';
import { ruleSetName } from '../../domain/internal.js';

/** "1 shot", "2 shots". */
export function plural(count: number, noun: string): string {
  // The first use of a locale stalls a slow phone, and a battle's counts need none.
  return `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The text with a capital first letter. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "Classic", or "Custom 8×12". */
export function rulesTitle(rules: Rules): string {
  return capitalised(ruleSetName(rules) ?? `custom ${rules.rows}×${rules.cols}`);
}

/** The rules in one line. */
export function describeRules({ rows, cols, fleet, shipsMayTouch, turns }: Rules): string {
  return [
    `${rows}×${cols}, ships of ${fleet.map((ship) => ship.length).join(' ')}.`,
    !shipsMayTouch && 'No touching.',
    turns === 'again-on-hit' && 'A hit earns another shot.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** "12:05". */
export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
