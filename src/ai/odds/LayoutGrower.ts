import { countBits, firstBit } from '../../domain/support/bits.js';
import type { Rng } from '../../domain/types.js';
import type { PlaceTable } from './PlaceTable.js';

/** Parts of layouts that have equally many ships. Each is its parent, in the generation before, and one more place. */
type Generation = {
  size: number;
  readonly parents: Int32Array;
  readonly places: Int32Array;
  /** How many parts each stands for, times the weights of its places. */
  readonly weights: Float64Array;
  /** Each one's weight, times a guess at the ways to finish it. */
  readonly promise: Float64Array;
  /** For each in turn: its set of bits, and how many ships of each kind it lacks. */
  readonly sets: Int32Array;
  readonly lacking: Uint8Array;
};

/** The parts chosen for the next generation. */
type Extensions = { size: number; parents: Int32Array; places: Int32Array; weights: Float64Array };

/** A weighted count of layouts, in which like ships are not told apart. */
export type Growth = {
  readonly total: number;
  /** By the table's bits: how much of the total has a ship in each place. */
  readonly byPlace: Float64Array;
  /** Whether every layout was counted. */
  readonly isExact: boolean;
  /** How many parts were grown on the way. */
  readonly parts: number;
  /** The places of one layout, drawn by weight. The total must be above 0. */
  draw(rng: Rng): number[];
};

/** Engines may round `**` differently, and the answer must be the same in all. */
function power(base: number, exponent: number): number {
  let result = base;
  for (let i = 1; i < exponent; i++) result *= base;
  return result;
}

/**
 * Counts layouts by growing them all together, a ship at a time: first one on each square that must be covered, and
 * then the rest, longest first. Like ships take their places in the table's order, and so do the ships that reach one
 * contact, so each layout arises once.
 * While a generation has no more than `most` parts, all are kept and the count is exact. Beyond that, the promising
 * ones are the likelier to be kept, and each is weighted by one over its chance, which leaves the count unbiased.
 */
export class LayoutGrower {
  readonly #table: PlaceTable;
  readonly #mustCover: readonly number[];
  readonly #ships: number;
  // Scratch space for one part: the places open to its next ship, as bits and as a list, and each kind's free places.
  readonly #open: { from: number; to: number; readonly bits: Int32Array };
  readonly #choices: Int32Array;
  readonly #free: Int32Array;

  constructor(table: PlaceTable, mustCover = table.mustCover) {
    this.#table = table;
    this.#mustCover = mustCover;
    this.#ships = table.kinds.reduce((sum, { count }) => sum + count, 0);
    this.#open = { from: 0, to: 0, bits: new Int32Array(table.words) };
    this.#choices = new Int32Array(table.places.length);
    this.#free = new Int32Array(table.kinds.length);
  }

  /** With no random numbers it cannot leave any part out, and gives up if there are too many. */
  grow(most: number, rng: Rng): Growth;
  grow(most: number): Growth | undefined;
  grow(most: number, rng?: Rng): Growth | undefined {
    const generations = [this.#root()];
    let isExact = true;
    while (generations.length < this.#ships) {
      const last = generations.at(-1)!;
      const all = this.#allExtensions(last, most);
      if (!all && !rng) return undefined;
      isExact &&= !!all;
      generations.push(this.#nextGeneration(last, all ?? this.#someExtensions(last, most, rng!)));
    }
    const parts = generations.reduce((sum, { places }) => sum + places.length, 0);
    const byPlace = new Float64Array(this.#table.weights.length);
    const finished = this.#finish(generations.at(-1)!, byPlace);
    let ledTo = finished;
    for (const generation of generations.slice(1).reverse()) ledTo = passBack(generation, ledTo, byPlace);
    return {
      total: ledTo[0] ?? 0,
      byPlace,
      isExact,
      parts,
      draw: (rng) => this.#draw(generations, finished, rng),
    };
  }

  #root(): Generation {
    const root = this.#emptyGeneration(1);
    root.sets.set(this.#table.start);
    root.lacking.set(this.#table.kinds.map(({ count }) => count));
    root.size = root.weights[0] = root.promise[0] = 1;
    return root;
  }

  #emptyGeneration(size: number): Generation {
    return {
      size: 0,
      parents: new Int32Array(size),
      places: new Int32Array(size),
      weights: new Float64Array(size),
      promise: new Float64Array(size),
      sets: new Int32Array(size * this.#table.words),
      lacking: new Uint8Array(size * this.#table.kinds.length),
    };
  }

  /** The first square that a part has yet to cover, or -1. */
  #nextToCover({ sets }: Generation, part: number): number {
    const table = this.#table;
    const squares = this.#mustCover;
    for (let i = 0; i < squares.length; i++)
      if (table.isBare(sets, part * table.words, squares[i]!)) return squares[i]!;
    return -1;
  }

  /** Sets `#open` to the places for a part's next ship. Returns how many like ships will follow it in order. */
  #openPlaces(generation: Generation, part: number): number {
    const { kinds, words } = this.#table;
    const { sets, lacking } = generation;
    const open = this.#open;
    const square = this.#nextToCover(generation, part);
    if (square >= 0) {
      const covering = this.#table.covering(square);
      open.from = 0;
      open.to = kinds[kinds.length - 1]!.to;
      for (let word = 0; word < open.to; word++)
        open.bits[word] = sets[part * words + word]! & covering[word]!;
      return 0;
    }
    let kind = 0;
    while (lacking[part * kinds.length + kind] === 0) kind++;
    open.from = kinds[kind]!.from;
    open.to = kinds[kind]!.to;
    for (let word = open.from; word < open.to; word++) open.bits[word] = sets[part * words + word]!;
    return lacking[part * kinds.length + kind]! - 1;
  }

  /** Lists the places for a part's next ship in `#choices`. Returns how many there are. */
  #listChoices(generation: Generation, part: number): number {
    this.#openPlaces(generation, part);
    const { from, to, bits: open } = this.#open;
    const choices = this.#choices;
    let count = 0;
    for (let word = from; word < to; word++)
      for (let bits = open[word]!; bits !== 0; bits ^= 1 << firstBit(bits))
        choices[count++] = 32 * word + firstBit(bits);
    return count;
  }

  #allExtensions(last: Generation, most: number): Extensions | undefined {
    const extensions = roomForExtensions(most);
    for (let part = 0; part < last.size; part++) {
      const count = this.#listChoices(last, part);
      if (extensions.size + count > most) return undefined;
      for (let i = 0; i < count; i++)
        this.#addExtension(extensions, part, this.#choices[i]!, last.weights[part]!);
    }
    return extensions;
  }

  #someExtensions(last: Generation, most: number, rng: Rng): Extensions {
    const extensions = roomForExtensions(most + last.size + 1);
    const allPromise = last.promise.subarray(0, last.size).reduce((sum, promise) => sum + promise, 0);
    for (let part = 0; part < last.size; part++)
      this.#addSome(extensions, last, part, (most * last.promise[part]!) / allPromise, rng());
    return extensions;
  }

  /** Shares out a part's `due` number of extensions among its open places, and takes one at each whole step from `offset`. */
  #addSome(extensions: Extensions, last: Generation, part: number, due: number, offset: number): void {
    if (due <= offset) return;
    const table = this.#table;
    // The first of several like ships leaves the later places to the others, and so should lie early.
    const alike = 1 + this.#openPlaces(last, part);
    const { from, to, bits: open } = this.#open;
    let rest = 0;
    for (let word = from; word < to; word++) rest += table.weightOf(word, open[word]!);
    const scale = due / power(rest, alike);
    let dueToRest = due;
    let untilNext = offset;
    for (let word = from; word < to && dueToRest > untilNext; word++) {
      const restAfter = rest - table.weightOf(word, open[word]!);
      const dueToWord = dueToRest - scale * power(restAfter, alike);
      if (dueToWord <= untilNext) {
        rest = restAfter;
        dueToRest -= dueToWord;
        untilNext -= dueToWord;
        continue;
      }
      for (let bits = open[word]!; bits !== 0 && dueToRest > untilNext; bits ^= 1 << firstBit(bits)) {
        const place = 32 * word + firstBit(bits);
        rest -= table.weights[place]!;
        const dueToPlace = dueToRest - scale * power(rest, alike);
        const chance = dueToPlace < 1 ? dueToPlace : 1;
        dueToRest -= dueToPlace;
        untilNext -= chance;
        if (untilNext >= 0) continue;
        untilNext += 1;
        this.#addExtension(extensions, part, place, last.weights[part]! / chance);
      }
    }
  }

  #addExtension(extensions: Extensions, parent: number, place: number, weight: number): void {
    extensions.parents[extensions.size] = parent;
    extensions.places[extensions.size] = place;
    extensions.weights[extensions.size++] = weight * this.#table.weights[place]!;
  }

  /** Makes the next generation, without the parts that plainly cannot be finished. */
  #nextGeneration(last: Generation, extensions: Extensions): Generation {
    const next = this.#emptyGeneration(extensions.size);
    for (let i = 0; i < extensions.size; i++) {
      const part = next.size;
      next.parents[part] = extensions.parents[i]!;
      next.places[part] = extensions.places[i]!;
      next.weights[part] = extensions.weights[i]!;
      const ways = this.#addShip(last, next, part);
      next.promise[part] = ways && extensions.weights[i]! * ways * this.#chanceOfCovering(next, part);
      if (next.promise[part] > 0) next.size++;
    }
    return next;
  }

  /** Works out a new part from its parent. Returns the ways to place the ships that it lacks, were they never to clash. */
  #addShip(last: Generation, { sets, lacking, parents, places }: Generation, part: number): number {
    const { words, kinds } = this.#table;
    const parent = parents[part]!;
    const place = places[part]!;
    const ruledOut = this.#table.ruledOutBy(place);
    const square = this.#nextToCover(last, parent);
    const isInOrder = square < 0;
    const onContact = this.#table.isContact(square) ? this.#table.covering(square) : undefined;
    const before = last.sets;
    let ways = 1;
    for (let kind = 0; kind < kinds.length; kind++) {
      const { from, to } = kinds[kind]!;
      const isOwn = place >> 5 >= from && place >> 5 < to;
      const ships = last.lacking[parent * kinds.length + kind]! - (isOwn ? 1 : 0);
      let free = 0;
      for (let word = from; word < to; word++) {
        let bits = ships === 0 ? 0 : before[parent * words + word]! & ~ruledOut[word]!;
        if (isOwn && isInOrder && word <= place >> 5) bits &= word < place >> 5 ? 0 : -1 << place;
        if (onContact && word <= place >> 5)
          bits &= ~onContact[word]! | (word < place >> 5 ? 0 : -1 << place);
        sets[part * words + word] = bits;
        if (bits !== 0) free += countBits(bits);
      }
      if (free < ships) return 0;
      for (let ship = 0; ship < ships; ship++) ways *= (free - ship) / (ship + 1);
      lacking[part * kinds.length + kind] = ships;
      this.#free[kind] = free;
    }
    for (let word = kinds[kinds.length - 1]!.to; word < words; word++)
      sets[part * words + word] = before[parent * words + word]! & ~ruledOut[word]!;
    return ways;
  }

  /** A guess at the share of those ways that cover all that they must. It is 0 only if none does. */
  #chanceOfCovering({ sets, lacking }: Generation, part: number): number {
    const table = this.#table;
    const { kinds, words } = table;
    let chance = 1;
    for (let i = 0; i < this.#mustCover.length; i++) {
      const square = this.#mustCover[i]!;
      if (!table.isBare(sets, part * words, square)) continue;
      const covering = table.covering(square);
      let shipsThere = 0;
      for (let kind = 0; kind < kinds.length; kind++) {
        let places = 0;
        for (let word = kinds[kind]!.from; word < kinds[kind]!.to; word++)
          places += countBits(sets[part * words + word]! & covering[word]!);
        if (places > 0) shipsThere += (lacking[part * kinds.length + kind]! * places) / this.#free[kind]!;
      }
      chance *= Math.min(1, shipsThere);
    }
    return chance;
  }

  /** Lists every place in which the last ship would finish a layout. Returns how many there are. */
  #listEndings(last: Generation, part: number): number {
    const table = this.#table;
    const count = this.#listChoices(last, part);
    if (this.#nextToCover(last, part) < 0) return count;
    const bare = this.#mustCover.filter((square) => table.isBare(last.sets, part * table.words, square));
    const endings = this.#choices
      .subarray(0, count)
      .filter((place) => bare.every((square) => table.covers(place, square)));
    this.#choices.set(endings);
    return endings.length;
  }

  /** Gives the last ship all its places, and adds their weights to `byPlace`. Returns the weight that each part led to. */
  #finish(last: Generation, byPlace: Float64Array): Float64Array {
    const { weights } = this.#table;
    const choices = this.#choices;
    const finished = new Float64Array(last.size);
    for (let part = 0; part < last.size; part++) {
      for (let i = this.#listEndings(last, part) - 1; i >= 0; i--) {
        const weight = last.weights[part]! * weights[choices[i]!]!;
        byPlace[choices[i]!]! += weight;
        finished[part]! += weight;
      }
    }
    return finished;
  }

  #draw(generations: readonly Generation[], finished: Float64Array, rng: Rng): number[] {
    let part = pickByWeight(finished, rng);
    const endings = [...this.#choices.subarray(0, this.#listEndings(generations.at(-1)!, part))];
    const weights = Float64Array.from(endings, (place) => this.#table.weights[place]!);
    const layout = [endings[pickByWeight(weights, rng)]!];
    for (const { places, parents } of generations.slice(1).reverse()) {
      layout.push(places[part]!);
      part = parents[part]!;
    }
    return layout;
  }
}

/** Adds the weight that each part led to, to its own place. Returns the weight that each of their parents led to. */
function passBack({ parents, places }: Generation, ledTo: Float64Array, byPlace: Float64Array): Float64Array {
  // Parts are in the order of their parents.
  const above = new Float64Array(ledTo.length === 0 ? 0 : parents[ledTo.length - 1]! + 1);
  for (let part = 0; part < ledTo.length; part++) {
    byPlace[places[part]!]! += ledTo[part]!;
    above[parents[part]!]! += ledTo[part]!;
  }
  return above;
}

function roomForExtensions(most: number): Extensions {
  return {
    size: 0,
    parents: new Int32Array(most),
    places: new Int32Array(most),
    weights: new Float64Array(most),
  };
}

function pickByWeight(weights: Float64Array, rng: Rng): number {
  let left = rng() * weights.reduce((sum, weight) => sum + weight, 0);
  let chosen = 0;
  for (let i = 0; i < weights.length && left >= 0; i++) {
    if (weights[i]! > 0) chosen = i;
    left -= weights[i]!;
  }
  return chosen;
}
