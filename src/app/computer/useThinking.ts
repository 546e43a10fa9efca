import type { OwnerView } from 'battleships';
import { useCallback, useState } from 'react';
import { phrase, type Phrase } from '../../domain/support/phrase.js';
import type { Thinking } from '../games/battle/OwnWaters.js';
import { isLearner, type OpponentId } from '../../ai/roster.js';
import { useAnswer } from '../worker/useAnswer.js';
import type { OpenBattle } from './openBattle.js';

const NEIGHBOURS = phrase('Diamonds mark the squares beside their hits that they have yet to try.');

/** How to read each opponent's thinking. */
export const THINKING_KEYS: Record<OpponentId, Phrase> = {
  cadet: phrase('The Cadet has none to show: every shot is a guess.'),
  ensign: phrase('The Ensign pokes about near recent hits, with no plan to show.'),
  lieutenant: NEIGHBOURS,
  captain: NEIGHBOURS,
  admiral: phrase('The larger the dot, the likelier the Admiral thinks a ship is there.'),
  corsair: phrase('The larger the dot, the likelier the Corsair thinks a ship is there.'),
};

/** The computer's thinking about the player's board, while it is to be shown. */
export function useThinking(
  { foundShips, admiralsOdds }: OpenBattle,
  opponent: OpponentId,
  own: OwnerView,
  shown: boolean,
): Thinking {
  const question = useCallback(() => admiralsOdds(own), [admiralsOdds, own]);
  const fresh = useAnswer(shown && isLearner(opponent) ? question : null).value;
  // The last odds stay up until the next arrive, so that the dots do not blink.
  const [advice, setAdvice] = useState(fresh);
  if (fresh && fresh !== advice) setAdvice(fresh);

  if (!shown) return {};
  if (isLearner(opponent)) return { odds: advice?.odds, rough: advice?.rough };
  return THINKING_KEYS[opponent] === NEIGHBOURS ? { foundShips: foundShips() } : {};
}
