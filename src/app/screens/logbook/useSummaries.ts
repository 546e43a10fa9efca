import { useEffect, useState } from 'react';
import { isInLogbook, type GameSummary } from '../../model/game.js';
import { stopAll } from '../../model/stopAll.js';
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

/** Calls the listener after changes to storage: for a run of them, as in an import, only now and then. */
export function whenStorageSettles(listener: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = browserStorage.subscribe(() => {
    timer ??= setTimeout(() => {
      timer = undefined;
      listener();
    }, REFRESH_MS);
  });
  return stopAll(unsubscribe, () => clearTimeout(timer));
}

/** The logbook's games, latest first. */
export function useSummaries(): GameSummary[] {
  const [games, setGames] = useState(readSummaries);
  useEffect(() => whenStorageSettles(() => setGames(readSummaries())), []);
  return games;
}
