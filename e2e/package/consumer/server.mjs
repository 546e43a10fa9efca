// Prints a page rendered by plain Node, with no bundler and no DOM.
import { Gameboard, RULES, createRng } from 'battleships';
import { Board, useGameboard } from 'battleships/react';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { ServerStyleSheet } from 'styled-components';

const board = new Gameboard(RULES.classic);
board.placeShip({ length: 5, at: { row: 1, col: 1 }, direction: 'horizontal' });
board.placeShips(createRng(1));
const Waters = () =>
  createElement(Board, { view: useGameboard(board, 'owner'), label: 'Waters', onCellSelect() {} });

const sheet = new ServerStyleSheet();
const html = renderToString(sheet.collectStyles(createElement(Waters)));
console.log(
  `<!doctype html><head>${sheet.getStyleTags()}</head><div id="root" data-scene="owner">${html}</div>`,
);
