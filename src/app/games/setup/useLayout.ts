import type { Gameboard, Rules } from 'battleships';
import { useEffect, useState } from 'react';
import { formatFleet } from '../../../domain/grid/notation.js';
import { shuffledBoard } from '../../../domain/records/fleets.js';
import { nameOfRules } from '../../../domain/rules/ruleSets.js';
import { phraseOf, refusalOf } from '../../../domain/support/errors.js';
import { raiseNotice } from '../../shell/notices.js';
import { useStored } from '../../storage/Collection.js';
import { boardOf, layoutsFor, layoutUnder, readLayout, writeLayout, type LayoutUse } from './layouts.js';

/** The rules chosen, and the way to others. */
export type RulesChoice = {
  rules: Rules;
  /** The custom rules last used, to come back to. */
  customRules: Rules | undefined;
  /** Only rules without weapons are offered. */
  lacksWeapons?: true;
  /** Throws, and changes nothing, if the fleet does not fit. */
  changeRules(rules: Rules): void;
};

/** A fleet being arranged, and the changes that replace all of it. */
export type Arrangement = RulesChoice & {
  board: Gameboard;
  shuffle(): void;
  canUndo: boolean;
  undo(): void;
};

/** The board on which the player arranges a fleet. Every change is saved, and can be undone. */
export function useLayout(use: LayoutUse, under?: Rules): Arrangement {
  const [board, setBoard] = useState(() => readLayout(use, under));
  useEffect(() => {
    writeLayout(use, board);
    return board.subscribe(() => writeLayout(use, board));
  }, [use, board]);
  const [isDrawnAtRandom, setDrawnAtRandom] = useState(() => !layoutsFor(use)[0]?.at);
  const latest = useStored(() => layoutsFor(use)[0]);
  // The player's own layout may come from the server's copy just after the screen has opened.
  if (isDrawnAtRandom && latest?.at) {
    setDrawnAtRandom(false);
    if (latest.fleet !== formatFleet(board.ownerView().ships)) setBoard(readLayout(use, under));
  }
  const { rules } = board.ownerView();
  return {
    board,
    rules,
    customRules: layoutsFor(use).find((layout) => !nameOfRules(layout.rules))?.rules,
    changeRules: (next) => setBoard(readLayout(use, next)),
    shuffle() {
      const refusal = refusalOf(() => setBoard(shuffledBoard(rules)));
      if (refusal) raiseNotice(phraseOf(refusal));
    },
    canUndo: useStored(() => !!layoutUnder(use, rules)?.earlier.length),
    undo() {
      const [fleet, ...earlier] = layoutUnder(use, rules)?.earlier ?? [];
      if (!fleet) return;
      const undone = boardOf(rules, fleet);
      writeLayout(use, undone, earlier);
      setBoard(undone);
    },
  };
}
