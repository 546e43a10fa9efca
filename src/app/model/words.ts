import type { Rules } from 'battleships';
import { nameOfRules } from '../../domain/internal.js';
import { capitalised } from '../../widgets/internal.js';

export { capitalised, describeRules, formatTime, plural } from '../../widgets/internal.js';

/** "Classic", or "Custom 8×12". */
export function rulesTitle(rules: Rules): string {
  return capitalised(nameOfRules(rules) ?? `custom ${rules.rows}×${rules.cols}`);
}

/** "+1.4", "−2" or "0". */
export function signed(value: number, decimals = 0): string {
  const size = Math.abs(value).toFixed(decimals);
  return Number(size) === 0 ? size : `${value < 0 ? '−' : '+'}${size}`;
}
