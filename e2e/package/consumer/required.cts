import { Gameboard, RULES, type Strategy } from 'battleships';
import { captain } from 'battleships/ai';
import { Board } from 'battleships/react';

const strategy: Strategy = captain;
export const used = [strategy(new Gameboard(RULES.classic).opponentView(), Math.random).row, Board];
