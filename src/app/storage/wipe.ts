const MARK = 'battleships-wiped';

function lastWipe(): string | null {
  try {
    return localStorage.getItem(MARK);
  } catch {
    return null; // storage is blocked
  }
}

const wipeAtLoad = lastWipe();

/** Whether any tab has wiped the storage since this page loaded. If so it must write nothing back, and it starts afresh. */
export function hasBeenWiped(): boolean {
  if (lastWipe() === wipeAtLoad) return false;
  location.replace(location.pathname);
  return true;
}

/** Takes everything of the player's off this browser, and opens the first screen in every tab. */
export function wipe(): void {
  const keys = Object.keys(localStorage).filter((key) => /^battleships(-live)?:/.test(key));
  // Write the mark first, so that no tab writes its games back. Removing the ledger makes room for it.
  localStorage.removeItem('battleships-live:ledger');
  localStorage.setItem(MARK, String(Date.now()));
  for (const key of keys) localStorage.removeItem(key);
  sessionStorage.clear();
  hasBeenWiped();
}
