import {
  formatCoord,
  type Move,
  type OpponentView,
  type Player,
  type PlayerSnapshot,
  type Rules,
} from 'battleships';
import { useCallback, useState } from 'react';
import type { Chances } from '../../../ai/odds/chances.js';
import { indexOf } from '../../../domain/grid/coords.js';
import { list } from '../../../domain/support/phrase.js';
import { sentences, t } from '../../../languages/current.js';
import { describeMove } from '../../../ui/battle/weaponWords.js';
import { formatChance } from '../../support/numbers.js';
import type { Ask } from '../../worker/ask.js';
import { useAnswer } from '../../worker/useAnswer.js';

/** The Admiral's advice on the enemy grid, once it is asked for. */
export type Hint = { advice?: Chances & { squares: readonly Move[] }; words?: string; request(): void };

/** What a hint is asked about, and whether the fleet sought was spread as the Corsair's is. */
type Question = ReturnType<Player['takeHint']> & { readonly isSpread?: boolean };

function describeAdvice({ squares, odds, rough }: NonNullable<Hint['advice']>, rules: Rules): string {
  if (squares[0]?.weapon) return sentences(t('The Admiral would use a weapon.'), describeMove(squares[0]));
  const chances = squares.map((at) => formatChance(odds[indexOf(at, rules)]!, rough));
  return t('The Admiral would fire at {squares} (chance of a hit: {chances}).', {
    squares: list('commas', squares.map(formatCoord)),
    chances: list('commas', chances),
  });
}

/** A hint lasts until the player's next move. */
export function useHint({ enemy: view }: PlayerSnapshot, takeHint?: () => Question): Hint {
  const [taken, setTaken] = useState<Question & { position: OpponentView }>();
  const question = useCallback(
    (ask: Ask) => ask('hint', taken!.view, taken!.squares, taken!.isSpread),
    [taken],
  );
  const { value: advice, problem } = useAnswer(taken?.position === view ? question : null);
  return {
    advice,
    words: advice ? describeAdvice(advice, view.rules) : problem,
    request: () => taken?.position === view || setTaken(takeHint && { ...takeHint(), position: view }),
  };
}
