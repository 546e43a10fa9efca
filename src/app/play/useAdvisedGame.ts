import { RULES, type OpponentView, type Rules } from 'battleships';
import { useEffect, useMemo, useState } from 'react';
import { readAnswers, shotsInHuntTurn, type Doubt, type SpokenAnswer } from '../../domain/internal.js';
import { advisedFormat, type AdvisedGame } from '../services/storage/advisedGame.js';
import { browserStorage } from '../services/storage/SafeStorage.js';

/** A game on a real board, and the changes that the player can make to it. */
export type Advising = AdvisedGame & {
  view: OpponentView;
  /** Replaces the answers. Throws if they are impossible, and changes nothing if a wreck's place must be asked first. */
  answer(answers: readonly SpokenAnswer[]): Doubt | undefined;
  change(change: Partial<Pick<AdvisedGame, 'lettersDown' | 'volley'>>): void;
  begin(rules: Rules): void;
};

function newGame(rules: Rules, lettersDown: boolean): AdvisedGame {
  return { rules, answers: [], lettersDown, volley: { from: 0, size: shotsInHuntTurn(rules) } };
}

/** The adviser's game. Every change is saved. */
export function useAdvisedGame(): Advising {
  const [game, setGame] = useState(() => advisedFormat.read('adviser') ?? newGame(RULES.classic, false));
  useEffect(() => browserStorage.subscribe(() => setGame((own) => advisedFormat.read('adviser') ?? own)), []);
  const { rules, answers, volley } = game;
  const view = useMemo(() => readAnswers(rules, answers).view, [rules, answers]);
  function save(next: AdvisedGame): void {
    advisedFormat.write('adviser', next);
    setGame(next);
  }
  return {
    ...game,
    view,
    answer(next) {
      const { doubt } = readAnswers(rules, next);
      const isWithinVolley =
        rules.volleys && next.length >= volley.from && next.length < volley.from + volley.size;
      if (!doubt)
        save({ ...game, answers: next, volley: isWithinVolley ? volley : { ...volley, from: next.length } });
      return doubt;
    },
    change: (change) => save({ ...game, ...change }),
    begin: (next) => save(newGame(next, game.lettersDown)),
  };
}
