/** The key that was pressed, in small letters. On a Russian or Arabic layout it is the Latin letter printed there. */
export function shortcutKey({ key, code }: { key: string; code: string }): string {
  return (/[^\0-\u024f]/.test(key) && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}

/** Whether Ctrl, Alt or Command is held, which makes a letter the browser's or the page's shortcut. */
export function isChord(event: { ctrlKey: boolean; altKey: boolean; metaKey: boolean }): boolean {
  return event.ctrlKey || event.altKey || event.metaKey;
}
