import { formatNumber } from '../../languages/internal.js';

export {
  capitalised,
  describeRules,
  formatTime,
  plural,
  RULES_TITLES,
  rulesTitle,
} from '../../widgets/internal.js';

/** "+1.4", "−2" or "0". */
export function signed(value: number, decimals = 0): string {
  return formatNumber(value, decimals, { signDisplay: 'exceptZero' }).replace('-', '−');
}
