import { indexOf } from '../../domain/grid/coords.js';
import { countBits } from '../../domain/support/bits.js';
import { phrase, type Phrase, type Values } from '../../domain/support/phrase.js';
import type { Mark } from '../pieces.js';
import type { Puzzle } from '../puzzle.js';
import type { Clues } from './Clues.js';

/** Why a position is impossible, as a sentence that begins "Then", and the squares that show it. Worked out only if asked. */
export type Contradiction = () => { readonly because: Phrase; readonly basis: readonly number[] };

/** What is known so far of a puzzle's squares, as a mask of ships and one of water for each line. */
export class Knowledge {
  readonly clues: Clues;
  ship: number[];
  water: number[];
  /** The squares given as the middle of a ship. */
  middles: number[];
  givens: Puzzle['givens'] = [];
  /** By length and line: the starts of places that a supposition has ruled out. Only suppositions use them. */
  ruledOut: number[] | null = null;
  contradiction: Contradiction | null = null;

  constructor(clues: Clues, from?: Knowledge) {
    this.clues = clues;
    this.ship = from?.ship.slice() ?? clues.whole.map(() => 0);
    this.water = from?.water.slice() ?? this.ship.slice();
    this.middles = from?.middles ?? this.ship.slice();
  }

  /** A copy to try something on. It leaves out the end pieces, as whatever follows from them is marked by then. */
  branch(): Knowledge {
    const copy = new Knowledge(this.clues, this);
    copy.ruledOut = this.ruledOut;
    return copy;
  }

  give(given: Puzzle['givens'][number]): void {
    const { at, piece } = given;
    this.givens = [...this.givens, given];
    this.settle(indexOf(at, this.clues), piece !== 'water');
    if (piece !== 'middle') return;
    this.middles[this.clues.rowLine(at.row)]! |= 1 << at.col;
    this.middles[this.clues.colLine(at.col)]! |= 1 << at.row;
  }

  settle(square: number, isShip: boolean): void {
    const { clues } = this;
    const col = square % clues.cols;
    const row = (square - col) / clues.cols;
    if (((isShip ? this.water : this.ship)[clues.rowLine(row)]! >> col) & 1) {
      this.contradiction ??= () => ({
        because: phrase('Then {square} would have to be both ship and water.', {
          square: clues.labelsOf([square]),
        }),
        basis: [square],
      });
      return;
    }
    const marks = isShip ? this.ship : this.water;
    marks[clues.rowLine(row)]! |= 1 << col;
    marks[clues.colLine(col)]! |= 1 << row;
  }

  markOf(square: number): Mark {
    const line = this.clues.rowLine(Math.floor(square / this.clues.cols));
    const bit = 1 << (square % this.clues.cols);
    return this.ship[line]! & bit ? 'ship' : this.water[line]! & bit ? 'water' : 'unknown';
  }

  /** Every square's mark, row by row. */
  marks(): Mark[] {
    return Array.from({ length: this.clues.rows * this.clues.cols }, (_, square) => this.markOf(square));
  }

  unknownIn(line: number): number {
    return this.clues.whole[line]! & ~(this.ship[line]! | this.water[line]!);
  }

  unknownCount(): number {
    let count = 0;
    for (let row = 0; row < this.clues.rows; row++)
      count += countBits(this.unknownIn(this.clues.rowLine(row)));
    return count;
  }

  /** The most ship squares that a line can still take: for a shown tally, exactly what it lacks. */
  roomIn(line: number): number {
    const tally = this.clues.tallies[line]!;
    return tally < 0 ? countBits(this.unknownIn(line)) : tally - countBits(this.ship[line]!);
  }
}

/** A step's sentence, and the squares that it rests on. */
export type Reasoning = { readonly sentence: Phrase; readonly basis: readonly number[] };

/** Takes a technique's finding: squares that are ship, squares that are water, and on demand the reason. */
export type Conclude = (ships: readonly number[], water: readonly number[], reason: () => Reasoning) => void;

/** Looks for squares to settle, or for a contradiction, which it notes in the knowledge. */
export type Technique = (known: Knowledge, conclude: Conclude) => void;

/** What a step settles, as the values of its sentence. */
export function verdict(clues: Clues, ships: readonly number[], water: readonly number[]): Values {
  return {
    found: water.length === 0 ? 'ships' : ships.length === 0 ? 'water' : 'both',
    ships: clues.labelsOf(ships),
    water: clues.labelsOf(water),
  };
}
