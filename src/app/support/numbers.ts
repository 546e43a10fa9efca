import { chancePhrase, sharePhrase } from '../../ai/percent.js';
import { formatNumber, t } from '../../languages/current.js';

/** "+1.4", "−2" or "0". */
export function signed(value: number, decimals = 0): string {
  return formatNumber(value, decimals, { signDisplay: 'exceptZero' }).replace('-', '−');
}

/** "62%", "under 1%" or "over 99%". */
export function formatShare(share: number): string {
  return t(sharePhrase(share));
}

/** Like `formatShare`, or "roughly 60%" for a rough estimate. */
export function formatChance(chance: number, rough?: boolean): string {
  return t(chancePhrase(chance, rough));
}
