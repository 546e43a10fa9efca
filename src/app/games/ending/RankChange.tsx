import { useCallback, type ReactNode } from 'react';
import { sentences, t } from '../../../languages/current.js';
import { useStored } from '../../storage/Collection.js';
import { describeNext, rankedGames, rankOf } from '../rank.js';
import { countedSummaries } from '../storage/games.js';

function changeBy(id: string): string | undefined {
  const games = countedSummaries();
  if (rankedGames(games)[0]?.id !== id) return undefined;
  const [before, after] = [rankOf(games.filter((game) => game.id !== id)), rankOf(games)];
  if (!after.title || after.title === before.title) return undefined;
  const hasFallen = !!before.accuracy && after.accuracy! < before.accuracy;
  const values = { rank: after.title };
  return sentences(
    hasFallen ? t('Your rank falls to {rank}.', values) : t('You have earned the rank of {rank}.', values),
    describeNext(after),
  );
}

/** Says so if the game that has just ended changes the player's rank. */
export function RankChange({ id }: { id: string }): ReactNode {
  const change = useStored(useCallback(() => changeBy(id), [id]));
  return (
    change && (
      <p aria-live="polite">
        <b>{change}</b>
      </p>
    )
  );
}
