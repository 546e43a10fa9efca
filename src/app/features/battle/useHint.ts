import { formatCoord, type OpponentView } from 'battleships';
import { useCallback, useEffect, useState } from 'react';
import { formatChance } from '../../../ai/internal.js';
import { indexOf } from '../../../domain/internal.js';
import type { Ask } from '../../services/worker/ask.js';
import type { Advice } from '../../services/worker/tasks.js';
import { useAnswer } from '../../services/worker/useAnswer.js';

/** The Admiral's advice on the enemy grid, once it is asked for. */
export type Hint = { advice?: Advice; words?: string; request(): void };

/** A hint lasts until the next shot. `onUse` hears of each one that is given. */
export function useHint(view: OpponentView, onUse: () => void): Hint {
  const [askedOf, setAskedOf] = useState<OpponentView | 'latest'>();
  // Settled here and not in `request`, which a button that is a shot behind may call.
  if (askedOf === 'latest') setAskedOf(view);
  useEffect(() => askedOf && onUse(), [askedOf, onUse]);
  const question = useCallback((ask: Ask) => ask('hint', view), [view]);
  const { value: advice, problem } = useAnswer(askedOf === view ? question : null);
  return {
    advice,
    words: advice
      ? `The Admiral would fire at ${formatCoord(advice.at)} (chance of a hit: ${formatChance(advice.odds[indexOf(advice.at, view.rules)]!, advice.rough)}).`
      : problem,
    request: () => setAskedOf('latest'),
  };
}
