import { Gameboard, RULES } from 'battleships';
import { captain, type Strategy } from 'battleships/ai';
import 'battleships/element';
import { Board } from 'battleships/react';

const element = document.createElement('battleships-board');
element.view = new Gameboard(RULES.classic).ownerView();
element.addEventListener('cellselect', ({ detail }) => detail.row);

const strategy: Strategy = captain;
export const used = [strategy(new Gameboard(RULES.classic).opponentView(), Math.random).row, Board];
