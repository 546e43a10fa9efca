import { BattleshipsError, wrongArgument } from '../support/errors.js';
import { phrase } from '../support/phrase.js';
import type { Coord, MoveResult, OpponentView, OwnerView, PlayerSnapshot, Rules } from '../types.js';
import { viewAfter } from '../views/views.js';
import { defineRules } from './rules.js';

/** The shots of a turn that begins now, for a side with so many ships afloat that fires at this board. */
export function shotsInTurn(
  { rules, shots }: Pick<OpponentView, 'rules' | 'shots'>,
  shipsAfloat: number,
): number {
  const allowed = rules.shotsPerTurn === 'afloat' ? shipsAfloat : (rules.shotsPerTurn ?? 1);
  return Math.min(allowed, rules.rows * rules.cols - (rules.islands?.length ?? 0) - shots.length);
}

/** Whether a move lets its side go again: sonar does, and so does a hit where that earns another shot. */
export function keepsTurn(rules: Rules, { shots }: MoveResult): boolean {
  return (
    shots.length === 0 || (rules.turns === 'again-on-hit' && shots.some(({ result }) => result !== 'miss'))
  );
}

/** What the firing has taken so far, as a score: shots or, with weapons in play, turns. Fewer is better. */
export function scoreIn({ rules, shots, moves }: Pick<OpponentView, 'rules' | 'shots' | 'moves'>): number {
  if (!moves) return shots.length;
  return moves.filter((_, i) => i === 0 || !keepsTurn(rules, moves[i - 1]!)).length;
}

/** The shots of a whole turn in a one-sided game, where the side that fires loses no ships. */
export function shotsInOneSidedTurn(rules: Rules): number {
  return shotsInTurn({ rules, shots: [] }, rules.fleet.length);
}

/** Whether each ship sunk takes a shot a turn from its owner. */
export function sinkingDisarms(rules: Rules): boolean {
  return rules.shotsPerTurn === 'afloat';
}

/** The rules as they work where nobody fires back: volleys keep their size, and sinking a ship early gains nothing. */
export function oneSidedRules(rules: Rules): Rules {
  return rules.volleys && sinkingDisarms(rules)
    ? defineRules({ ...rules, shotsPerTurn: shotsInOneSidedTurn(rules) })
    : rules;
}

/** How many squares the next command must name. */
export function squaresToCall(rules: Rules, shotsLeft: number): number {
  return rules.volleys ? shotsLeft : 1;
}

/** Refuses any command before the battle has started, or once it is over. */
export function checkInBattle(phase: PlayerSnapshot['phase']): void {
  if (phase === 'setup') throw new BattleshipsError('not-started', phrase('The battle has not started.'));
  if (phase === 'over') throw new BattleshipsError('game-over', phrase('The battle is over.'));
}

/** Refuses a move unless the battle is on and it is this side's turn. Given the enemy's name, it says whose turn it is. */
export function checkTurn(
  { phase, isMyTurn }: Pick<PlayerSnapshot, 'phase' | 'isMyTurn'>,
  name?: string,
): void {
  checkInBattle(phase);
  if (isMyTurn) return;
  throw new BattleshipsError(
    'out-of-turn',
    name === undefined ? phrase('It is not your turn.') : phrase("It is {name}'s turn.", { name }),
  );
}

/** Refuses anything but a list of so many squares. */
export function checkCount(squares: readonly Coord[], count: number): void {
  if (!Array.isArray(squares)) wrongArgument('The squares to fire at must be a list', squares);
  if (squares.length !== count)
    throw new BattleshipsError(
      'invalid-input',
      count === 1
        ? phrase('Fire at 1 square, not {given}.', { given: squares.length })
        : phrase('Fire at {count} squares, not {given}.', { count, given: squares.length }),
    );
}

/** How many squares a side must name when it next fires, as things stand. */
export function squaresToAim({
  own,
  enemy,
  shotsLeft,
}: {
  own: OwnerView;
  enemy: OpponentView;
  shotsLeft: number;
}): number {
  return squaresToCall(
    enemy.rules,
    shotsLeft || shotsInTurn(enemy, viewAfter(own.rules, own.shots).afloat.length),
  );
}
