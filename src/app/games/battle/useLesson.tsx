import type { PlayerSnapshot } from 'battleships';
import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import type { Styled } from '../../../react/Styled.js';
import { WEAPONS_LESSON } from '../../../ui/battle/weaponWords.js';
import { COMPACT, CRAMPED, LOW, useCompact } from '../../controls/media.js';
import { browserState } from '../../storage/browserState.js';

/** Words that teach, set apart from the rest. */
export const Lesson: Styled<'p'> = styled.p`
  padding-inline-start: 10px;
  border-inline-start: 3px solid var(--brass);
  font-size: 14px;
  text-align: start;

  @media ${COMPACT} {
    padding-inline-start: 7px;
    font-size: 13px;
    line-height: 1.25;
  }

  @media ${CRAMPED}, ${LOW} {
    font-size: 12px;
    line-height: 1.2;
  }
`;

/**
 * What teaches weapons in the player's first game with them, until they use one.
 * On a compact screen it has the place of the last shots, and so goes at their first move.
 */
export function useLesson({ moves }: PlayerSnapshot): ReactNode {
  const [isFirstGame] = useState(() => !browserState.knowsWeapons.get());
  const compact = useCompact();
  const mine = moves?.filter(({ by }) => by === 'me');
  const hasMoved = !!mine?.length;
  useEffect(() => void (hasMoved && browserState.knowsWeapons.set(true)), [hasMoved]);
  if (!mine || !isFirstGame || mine.some(({ move }) => compact || move.weapon)) return null;
  return <Lesson>{t(WEAPONS_LESSON)}</Lesson>;
}
