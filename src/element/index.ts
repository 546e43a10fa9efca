import { BattleshipsBoardElement } from './BattleshipsBoardElement.js';

export * from '../domain/index.js';
export { BattleshipsBoardElement };

// A server has no elements, and a second copy of this module leaves the first one's.
if (typeof customElements !== 'undefined' && !customElements.get('battleships-board'))
  customElements.define('battleships-board', BattleshipsBoardElement);
