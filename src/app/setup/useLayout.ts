import type { Gameboard, Rules } from 'battleships';
import { useEffect, useState } from 'react';
import { refusalOf } from '../../domain/errors.js';
import { raiseNotice } from '../storage/notices.js';
import { readLayout, shuffledBoard, writeLayout } from '../storage/layout.js';

type Layout = {
  board: Gameboard;
  /** Throws, and changes nothing, if the fleet does not fit. */
  changeRules(rules: Rules): void;
  shuffle(): void;
};

/** The board on which the player arranges a fleet. Every change is saved. */
export function useLayout(): Layout {
  const [board, setBoard] = useState(readLayout);
  useEffect(() => {
    writeLayout(board);
    return board.subscribe(() => writeLayout(board));
  }, [board]);
  const changeRules = (rules: Rules): void => setBoard(shuffledBoard(rules));
  return {
    board,
    changeRules,
    shuffle() {
      const refusal = refusalOf(() => changeRules(board.ownerView().rules));
      if (refusal) raiseNotice(refusal.message);
    },
  };
}
