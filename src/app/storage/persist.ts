/**
 * Asks the browser not to clear the site's storage when it is short of room, and says whether it agreed.
 * A page served over plain HTTP has no `navigator.storage`.
 */
export const persist = async (): Promise<boolean> => (await navigator.storage?.persist()) ?? false;

/**
 * Calls `persist`, except in Firefox, which would show the player a prompt. Only the browser's name can tell that
 * beforehand.
 */
export function persistQuietly(): void {
  if (!navigator.userAgent.includes('Firefox/')) void persist();
}
