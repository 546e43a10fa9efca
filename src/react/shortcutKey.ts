/** The key that was pressed, in small letters. On a Russian or Arabic layout it is the Latin letter printed there. */
export function shortcutKey({ key, code }: { key: string; code: string }): string {
  return (/[^\0-\u024f]/.test(key) && code.startsWith('Key') ? code.slice(3) : key).toLowerCase();
}
