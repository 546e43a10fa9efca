import type { Rules } from '../domain/index.js';

/** "1 shot", "2 shots". */
export function plural(count: number, noun: string): string {
  // The first use of a locale stalls a slow phone, and a battle's counts need none.
  return `${count < 1000 ? count : count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The text with a capital first letter. */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function describeTurn({ turns, shotsPerTurn = 1, volleys }: Rules): string {
  if (turns === 'again-on-hit') return 'A hit earns another shot.';
  if (shotsPerTurn === 1) return 'One shot a turn.';
  const shots = shotsPerTurn === 'afloat' ? 'A shot for each ship afloat' : `${shotsPerTurn} shots a turn`;
  return `${shots}${volleys ? ', all at once' : ''}.`;
}

/** The rules in one line. */
export function describeRules(rules: Rules): string {
  return [
    `${rules.rows}×${rules.cols}, ships of ${rules.fleet.map((ship) => ship.length).join(' ')}.`,
    !rules.shipsMayTouch && 'No touching.',
    describeTurn(rules),
    rules.hitsNameShip && 'Hits name the ship.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** "12:05". */
export function formatTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
