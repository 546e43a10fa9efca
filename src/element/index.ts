import { BattleshipsBoardElement } from './BattleshipsBoardElement.js';

export * from '../domain/index.js';
export { BattleshipsBoardElement };

// Do not define the element on a server, or if another copy of this module already has.
if (typeof customElements !== 'undefined' && !customElements.get('battleships-board'))
  customElements.define('battleships-board', BattleshipsBoardElement);
