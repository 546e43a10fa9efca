/**
 * Asks the browser not to clear the site's storage when it is short of room, and says whether it agreed.
 * A page served over plain HTTP has no `navigator.storage`.
 */
export const persist = async (): Promise<boolean> => (await navigator.storage?.persist()) ?? false;

/** Asks only if that opens no prompt. Firefox opens one, and nothing but its name says so beforehand. */
export function persistQuietly(): void {
  if (!navigator.userAgent.includes('Firefox/')) void persist();
}
