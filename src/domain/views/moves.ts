// A move is a plain shot or the use of a weapon. Without weapons, each shot is a move.
import { chargesAfter } from '../rules/weapons.js';
import type { MoveEntry, MoveMade, OpponentView, PlayerSnapshot, Rules, Shot } from '../types.js';

const asMove = (shot: Shot): MoveMade => ({ move: shot.at, shots: [shot] });

/** The moves made at a board, in order, under any rules. */
export function movesAt({ shots, moves }: Pick<OpponentView, 'shots' | 'moves'>): readonly MoveMade[] {
  return moves ?? shots.map(asMove);
}

/** Both sides' moves, in order, under any rules. */
export function movesIn({ log, moves }: Pick<PlayerSnapshot, 'log' | 'moves'>): readonly MoveEntry[] {
  return moves ?? log.map(({ by, shot }) => ({ by, ...asMove(shot) }));
}

/** What a view has besides its shots, under rules with weapons. */
export function weaponsPart(
  rules: Rules,
  moves: readonly MoveMade[],
): Pick<OpponentView, 'moves' | 'pings' | 'charges'> {
  const pings = moves
    .filter(({ contact }) => contact !== undefined)
    .map(({ move: { row, col }, contact }) =>
      Object.freeze({ at: Object.freeze({ row, col }), contact: contact! }),
    );
  return {
    moves: Object.freeze([...moves]),
    pings: Object.freeze(pings),
    charges: chargesAfter(rules, moves),
  };
}
