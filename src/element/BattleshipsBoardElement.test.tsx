import { act, fireEvent } from '@testing-library/react';
import { at, boardWith, across, sonar } from '../domain/support/testing.js';
import { BattleshipsBoardElement } from './BattleshipsBoardElement.js';

test('reach is drawn and frees every square, even if it was set before the element was defined', async () => {
  const element = document.body.appendChild(document.createElement('battleships-board'));
  element.view = boardWith({ rows: 4, cols: 4, fleet: [2] }, [across('a1', 2)], 'b2').opponentView();
  element.reach = sonar('b2');
  const selected = [];
  element.addEventListener('cellselect', ({ detail }) => selected.push(detail));
  const find = (selector) => element.shadowRoot.querySelector(selector);

  await act(async () => customElements.define('battleships-board', BattleshipsBoardElement));
  expect(find('[data-reach=sonar]')).not.toBeNull();
  fireEvent.keyDown(find('[aria-label="B2, miss"]'), { key: 'Enter' });

  await act(async () => void (element.reach = undefined));
  expect(find('[data-reach]')).toBeNull();
  fireEvent.keyDown(find('[aria-label="B2, miss"]'), { key: 'Enter' });
  expect(selected).toEqual([at('b2')]);
});
