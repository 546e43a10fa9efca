import { browserStorage } from '../../storage/SafeStorage.js';

/** Browsers allow a site about this many characters. */
const USUAL_QUOTA = 5_000_000;

/** Roughly how much of the browser's storage is in use, from 0 to 1. */
export function shareOfStorageUsed(): number {
  const used = browserStorage.everything().reduce((size, [key, text]) => size + key.length + text.length, 0);
  return Math.min(1, used / USUAL_QUOTA);
}
