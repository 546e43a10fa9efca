import { formatCoord, type Coord, type OpponentView, type PlayerSnapshot, type Rules } from 'battleships';
import { useCallback, useEffect, useState } from 'react';
import { formatChance, type Chances } from '../../../ai/internal.js';
import { indexOf, squaresToAim } from '../../../domain/internal.js';
import type { Ask } from '../../services/worker/ask.js';
import { useAnswer } from '../../services/worker/useAnswer.js';

/** The Admiral's advice on the enemy grid, once it is asked for. */
export type Hint = { advice?: Chances & { squares: readonly Coord[] }; words?: string; request(): void };

function describeAdvice({ squares, odds, rough }: NonNullable<Hint['advice']>, rules: Rules): string {
  const chances = squares.map((at) => formatChance(odds[indexOf(at, rules)]!, rough));
  return `The Admiral would fire at ${squares.map(formatCoord).join(', ')} (chance of a hit: ${chances.join(', ')}).`;
}

/** A hint lasts until the next shot. `onUse` hears of each one that is given. */
export function useHint(snapshot: PlayerSnapshot, onUse?: () => void): Hint {
  const view = snapshot.enemy;
  const count = squaresToAim(snapshot);
  const [askedOf, setAskedOf] = useState<OpponentView>();
  useEffect(() => askedOf && onUse?.(), [askedOf, onUse]);
  const question = useCallback((ask: Ask) => ask('hint', view, count), [view, count]);
  const { value: advice, problem } = useAnswer(askedOf === view ? question : null);
  return {
    advice,
    words: advice ? describeAdvice(advice, view.rules) : problem,
    request: () => setAskedOf(view),
  };
}
