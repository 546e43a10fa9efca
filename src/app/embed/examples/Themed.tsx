import { Gameboard, RULES, createRng } from 'battleships';
import { Board, useGameboard, type BoardLabels } from 'battleships/react';
import { useState, type ReactElement } from 'react';

function newBoard() {
  const board = new Gameboard(RULES.mediterranean);
  board.placeShips(createRng('Toulon'));
  return board;
}

const blueprint = {
  '--battleships-water': '#1d4f91',
  '--battleships-hull': '#16407a',
  '--battleships-ink': '#9cc3f5',
  '--battleships-miss': '#ffffff',
  '--battleships-hit': '#ffd75e',
  '--battleships-last-shot': '#ffffff',
  '--battleships-contour': '#ffffff',
  maxWidth: 320,
};

const RESULTS = { miss: 'à l’eau', hit: 'touché', sunk: 'coulé' };
const french: Partial<BoardLabels> = {
  corner: 'Ligne',
  cell: ({ at, result }) => `${'ABCDE'[at.col]}${at.row + 1}, ${result ? RESULTS[result] : 'libre'}`,
};

export function Themed(): ReactElement {
  const [board] = useState(newBoard);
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
