import { placementsFor, type IndexedPlacement } from '../../domain/grid/placements.js';
import { addBit, countBits, firstBit } from '../../domain/support/bits.js';
import { hasRoom, type NamedShips, type TargetState } from '../../domain/views/targetState.js';
import type { PlaceWeights } from './groups.js';

/** Ships afloat that no shot has told apart. Their places are the bits of the words from `from` up to `to`. */
export type Kind = { readonly count: number; readonly from: number; readonly to: number };

type Ships = { readonly length: number; readonly count: number; readonly name?: NamedShips };

function shipsByKind({ lengths, named }: TargetState): Ships[] {
  const names = [...new Set(named.values())];
  const unnamed = [...new Set(lengths)].map((length) => ({
    length,
    count: names.reduce(
      (left, name) => left - (name.length === length ? name.count : 0),
      lengths.filter((other) => other === length).length,
    ),
  }));
  return [...names.map((name) => ({ length: name.length, count: name.count, name })), ...unnamed]
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.length - a.length);
}

/**
 * Numbers the places left for the ships afloat, so that a part of a layout can be a set of bits: one for each place
 * that is still free, and then one for each square that is still bare. Adding a ship to it is a few ANDs.
 * Each contact counts as one more square, past the grid's last, which every place that reaches the contact covers.
 */
export class PlaceTable {
  /** Longest first. */
  readonly kinds: Kind[] = [];
  /** By bit, with gaps between the kinds. */
  readonly places: IndexedPlacement[] = [];
  readonly weights: Float64Array;
  /** The words in a set. */
  readonly words: number;
  /** The set before any ship is placed. */
  readonly start: Int32Array;
  /** The squares that every layout covers: the wounds, and then the contacts. */
  readonly mustCover: readonly number[];
  readonly #contacts: TargetState['contacts'];
  readonly #squares: number;
  readonly #firstSquareBit: number;
  readonly #keepApart: boolean;
  readonly #isEven: boolean;
  readonly #covering: Int32Array[];
  readonly #ruledOut: (Int32Array | undefined)[];

  constructor(targetState: TargetState, placeWeights?: PlaceWeights) {
    const { rules, states, named, wounds, contacts } = targetState;
    const weights: number[] = [];
    for (const { length, count, name } of shipsByKind(targetState)) {
      const from = this.kinds.at(-1)?.to ?? 0;
      const favour = placeWeights?.(length);
      let bit = 32 * from;
      placementsFor(rules, length).forEach((place, i) => {
        if (!hasRoom(targetState, place) || place.squares.some((s) => (named.get(s) ?? name) !== name))
          return;
        this.places[bit] = place;
        weights[bit++] = favour?.[i] ?? 1;
      });
      this.kinds.push({ count, from, to: Math.ceil(bit / 32) });
    }
    this.weights = Float64Array.from(weights);
    this.#isEven = !placeWeights;
    this.#keepApart = !rules.shipsMayTouch;
    this.#firstSquareBit = 32 * (this.kinds.at(-1)?.to ?? 0);
    this.#contacts = contacts;
    this.#squares = states.length;
    this.mustCover = [...wounds, ...contacts.map((_, i) => states.length + i)];
    const length = states.length + contacts.length;
    this.words = Math.ceil((this.#firstSquareBit + length) / 32);
    this.start = new Int32Array(this.words).fill(-1, this.#firstSquareBit / 32);
    this.#covering = Array.from({ length }, () => new Int32Array(this.words));
    this.#ruledOut = Array.from(weights, () => undefined);
    this.places.forEach(({ squares }, bit) => {
      addBit(this.start, bit);
      for (const square of this.#withContacts(squares)) addBit(this.#covering[square]!, bit);
    });
  }

  /** The places that cover a square. */
  covering(square: number): Int32Array {
    return this.#covering[square]!;
  }

  /** Whether a place covers a square. */
  covers(bit: number, square: number): boolean {
    return (this.covering(square)[bit >> 5]! & (1 << bit)) !== 0;
  }

  /** Whether a square stands for a contact, which several ships may cover at once. */
  isContact(square: number): boolean {
    return square >= this.#squares;
  }

  /** The places that cover a square, as a list of bits. */
  placesThrough(square: number): number[] {
    const places: number[] = [];
    this.covering(square).forEach((all, word) => {
      for (let bits = all; bits !== 0; bits ^= 1 << firstBit(bits)) places.push(32 * word + firstBit(bits));
    });
    return places;
  }

  /** The weight of some places in one word. */
  weightOf(word: number, places: number): number {
    if (this.#isEven) return countBits(places);
    let weight = 0;
    for (let bits = places; bits !== 0; bits ^= 1 << firstBit(bits))
      weight += this.weights[32 * word + firstBit(bits)]!;
    return weight;
  }

  /** The bits that a ship in this place clears: the places that clash with it, and its own squares. */
  ruledOutBy(bit: number): Int32Array {
    return (this.#ruledOut[bit] ??= this.#clashesOf(this.places[bit]!));
  }

  /** Whether the set that begins at this word has no ship on a square. */
  isBare(sets: Int32Array, at: number, square: number): boolean {
    const bit = this.#firstSquareBit + square;
    return (sets[at + (bit >> 5)]! & (1 << bit)) !== 0;
  }

  #withContacts(squares: readonly number[]): readonly number[] {
    if (this.#contacts.length === 0) return squares;
    const reached = this.#contacts.flatMap((contact, i) =>
      squares.some((square) => contact.includes(square)) ? this.#squares + i : [],
    );
    return [...squares, ...reached];
  }

  #clashesOf({ squares, around }: IndexedPlacement): Int32Array {
    const clashes = new Int32Array(this.words);
    for (const square of this.#keepApart ? [...squares, ...around] : squares) {
      const covering = this.#covering[square]!;
      for (let word = 0; word < clashes.length; word++) clashes[word]! |= covering[word]!;
    }
    for (const square of this.#withContacts(squares)) addBit(clashes, this.#firstSquareBit + square);
    return clashes;
  }
}
