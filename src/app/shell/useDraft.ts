import { useEffect, useState } from 'react';

const drafts = new Map<string, unknown>();

/**
 * The fields of a form, and a function that changes some. If the player is called away to an online game while they
 * are filling it in, they are as they were when the form of this name next opens in the tab.
 */
export function useDraft<Fields extends object>(
  name: string,
  blank: () => Fields,
): [Fields, (changes: Partial<Fields>) => void] {
  const [fields, setFields] = useState(() => (drafts.get(name) as Fields | undefined) ?? blank());
  useEffect(
    () => () => void (location.hash.startsWith('#/live/') ? drafts.set(name, fields) : drafts.delete(name)),
    [name, fields],
  );
  return [fields, (changes) => setFields((last) => ({ ...last, ...changes }))];
}
