import type { MoveMade, OpponentView, Rules } from '../../domain/types.js';
import { viewAfterMoves } from '../../domain/views/views.js';

/** The moves of the volley that this one was in. Without volleys it is alone. */
export function madeWith(moves: readonly MoveMade[], index: number): MoveMade[] {
  const volley = moves[index]?.shots[0]?.volley;
  return moves.filter(({ shots }, i) => (volley === undefined ? i === index : shots[0]?.volley === volley));
}

/** What was known when a move was chosen. */
export function viewBefore(rules: Rules, moves: readonly MoveMade[], index: number): OpponentView {
  const [first] = madeWith(moves, index);
  return viewAfterMoves(rules, first ? moves.slice(0, moves.indexOf(first)) : moves);
}
