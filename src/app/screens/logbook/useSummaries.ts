import { useEffect, useState } from 'react';
import { isInLogbook, type GameSummary } from '../../model/game.js';
import { allSummaries } from '../../services/storage/games.js';
import { browserStorage } from '../../services/storage/SafeStorage.js';

const REFRESH_MS = 300;

/** When a game was last played. */
export const timeOf = ({ result, startedAt }: GameSummary): number => result?.at ?? startedAt;

function readSummaries(): GameSummary[] {
  return allSummaries()
    .filter(isInLogbook)
    .sort((a, b) => timeOf(b) - timeOf(a));
}

/** The logbook's games, latest first. A run of changes, as in an import, is taken in now and then, not one by one. */
export function useSummaries(): GameSummary[] {
  const [games, setGames] = useState(readSummaries);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = browserStorage.subscribe(() => {
      timer ??= setTimeout(() => {
        timer = undefined;
        setGames(readSummaries());
      }, REFRESH_MS);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, []);
  return games;
}
