import type { ReactNode } from 'react';
import type { OpponentId } from '../../ai/roster.js';
import { t } from '../../languages/current.js';
import { scoreOf, type Score } from '../games/score.js';
import { countedResults } from '../games/storage/games.js';
import { useStored } from '../storage/Collection.js';

function describeScore({ won, lost }: Score): string {
  if (won + lost === 0) return '';
  const values = { won, lost };
  if (won === lost) return t('Level at {won}–{lost}.', values);
  return won > lost ? t('You lead {won}–{lost}.', values) : t('You trail {won}–{lost}.', values);
}

/** How the player stands against an opponent or, in brief, whether they have beaten it. */
export default function LadderScore({
  opponent,
  brief,
}: {
  opponent: OpponentId;
  brief?: boolean;
}): ReactNode {
  const score = scoreOf({ mode: 'battle', opponent }, useStored(countedResults));
  return brief ? score.won > 0 && t('Beaten // under an opponent') : describeScore(score);
}
