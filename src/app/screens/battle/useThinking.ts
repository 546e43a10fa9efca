import type { FoundShip, OpponentView } from 'battleships';
import { useCallback, useMemo, useState } from 'react';
import { findShips } from '../../../domain/internal.js';
import type { OpponentId } from '../../model/cast.js';
import type { OpenBattle } from '../../play/openBattle.js';
import { useAnswer } from '../../services/worker/useAnswer.js';

/** What the computer has in mind, to draw on the player's board. */
export type Thinking = { foundShips?: readonly FoundShip[]; odds?: readonly number[]; rough?: boolean };

const NEIGHBOURS = 'Diamonds mark the squares beside their hits that they have yet to try.';

/** How to read each opponent's thinking. */
export const THINKING_KEYS: Record<OpponentId, string> = {
  cadet: 'The Cadet has none to show: every shot is a guess.',
  lieutenant: NEIGHBOURS,
  captain: NEIGHBOURS,
  admiral: 'The larger the dot, the likelier the Admiral thinks a ship is there.',
};

/** The computer's thinking, while it is to be shown. */
export function useThinking(
  view: OpponentView,
  opponent: OpponentId,
  think: OpenBattle['think'],
  shown: boolean,
): Thinking {
  const question = useCallback(() => think(view), [think, view]);
  const fresh = useAnswer(shown && opponent === 'admiral' ? question : null).value;
  // The last odds stay up until the next arrive, so that the dots do not blink.
  const [advice, setAdvice] = useState(fresh);
  if (fresh && fresh !== advice) setAdvice(fresh);
  return useMemo(() => {
    if (!shown || opponent === 'cadet') return {};
    return opponent === 'admiral'
      ? { odds: advice?.odds, rough: advice?.rough }
      : { foundShips: findShips(view) };
  }, [shown, opponent, advice, view]);
}
