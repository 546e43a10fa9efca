import { browserStorage } from '../../storage/SafeStorage.js';

/** The keys that only versions 1 and 2 have. */
export const FORMER_KEY = /^(preferences|layout|removed|abandoned|notes:.*)$/;

/** Whether this browser has any, and so needs `migrations.ts`, which is otherwise not loaded. */
export function hasFormerKeys(): boolean {
  return browserStorage.keys('').some((key) => FORMER_KEY.test(key));
}
