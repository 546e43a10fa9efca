import { useEffect, useState } from 'react';
import { allEntries, isInLogbook, type Entry } from '../../services/storage/games.js';
import { browserStorage } from '../../services/storage/SafeStorage.js';

const REFRESH_MS = 300;

/** When a game was last played. */
export const timeOf = ({ result, startedAt }: Entry): number => result?.at ?? startedAt;

function readEntries(): Entry[] {
  return allEntries()
    .filter(isInLogbook)
    .sort((a, b) => timeOf(b) - timeOf(a));
}

/** The logbook's games, latest first. A run of changes, as in an import, is taken in now and then, not one by one. */
export function useEntries(): Entry[] {
  const [entries, setEntries] = useState(readEntries);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = browserStorage.subscribe(() => {
      timer ??= setTimeout(() => {
        timer = undefined;
        setEntries(readEntries());
      }, REFRESH_MS);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, []);
  return entries;
}
