import { Gameboard, RULES, createRng } from 'battleships';
import { Board, useGameboard, type BoardLabels } from 'battleships/react';
import type { CSSProperties, ReactElement } from 'react';

const board = new Gameboard(RULES.mediterranean);
board.placeShips(createRng('Toulon'));

const blueprint = {
  '--battleships-water': '#1d4f91',
  '--battleships-hull': '#16407a',
  '--battleships-ink': '#9cc3f5',
  '--battleships-miss': '#ffffff',
  '--battleships-hit': '#ffd75e',
  '--battleships-last-shot': '#ffffff',
  '--battleships-contour': '#ffffff',
  maxWidth: 320,
} as CSSProperties;

const RESULTS = { miss: 'à l’eau', hit: 'touché', sunk: 'coulé' };
const french: Partial<BoardLabels> = {
  corner: 'Ligne',
  cell: ({ at, result }) => `${'ABCDE'[at.col]}${at.row + 1}, ${result ? RESULTS[result] : 'libre'}`,
};

export function Themed(): ReactElement {
  return (
    <Board
      view={useGameboard(board, 'opponent')}
      label="Eaux ennemies"
      labels={french}
      style={blueprint}
      onCellSelect={(at) => board.receiveAttack(at)}
    />
  );
}
