import type { Gameboard } from '../../domain/Gameboard.js';
import { sameCoord, stepsBetween } from '../../domain/grid/coords.js';
import { cellAlong, covers, crosswise, heldAt } from '../../domain/grid/placements.js';
import { shuffledBoard } from '../../domain/records/fleets.js';
import { sameRules } from '../../domain/rules/rules.js';
import { refusalOf, type BattleshipsError } from '../../domain/support/errors.js';
import { Listeners } from '../../domain/support/Listeners.js';
import type { Coord, OwnerView, Placement } from '../../domain/types.js';
import type { ShipDrag } from '../useShipDrag.js';

/** The chosen ship: its place in the fleet, the square it is held by, and the way it will be set down. */
type Hand = {
  readonly index: number;
  readonly grip: number;
  readonly direction: Placement['direction'];
  /** A lifted ship follows the pointer or the focus, and goes to the next square chosen. */
  readonly state: 'resting' | 'lifted' | 'dragged';
};

/** What the editor has to tell: what happened to a ship, where that ship lies or would lie, or why a move was refused. */
export type EditorNews =
  | { readonly kind: 'idle' | 'no-ship' | 'shuffled' | 'rearranged' }
  | {
      readonly kind: 'lifted' | 'turned' | 'fits' | 'no-room' | 'moved' | 'left';
      readonly ship: Required<Placement>;
    }
  | { readonly kind: 'refused'; readonly error: BattleshipsError };

/** What the editor shows besides the board. */
export type ArrangerSnapshot = {
  /** The chosen ship's place in the fleet. */
  readonly chosen: number | undefined;
  readonly preview: { readonly ship: Required<Placement>; readonly legal: boolean } | null;
  readonly news: EditorNews;
  /** Goes up with each message, so that a screen reader repeats one that has not changed. */
  readonly newsCount: number;
};

const liesAlike = (a: Placement, b: Placement): boolean =>
  a.length === b.length && a.direction === b.direction && sameCoord(a.at, b.at);

/** Turns clicks, keys and drags into moves of a board's ships. The board decides what is legal. */
export class Arranger {
  #board: Gameboard;
  /** The board as it was when the news was last told. */
  #told: OwnerView;
  readonly #listeners = new Listeners();
  #hand: Hand | null = null;
  #over: Coord | null = null;
  #news: EditorNews = { kind: 'idle' };
  /** Whether the lifted ship has yet to be carried or turned. */
  #isJustLifted = false;
  #isHostShuffling = false;
  #snapshot: ArrangerSnapshot = { chosen: undefined, preview: null, news: this.#news, newsCount: 0 };

  constructor(board: Gameboard) {
    this.#board = board;
    this.#told = board.ownerView();
  }

  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);
  readonly getSnapshot = (): ArrangerSnapshot => this.#snapshot;

  /** The pointer or the focus has come to a square, or left the board. */
  hover(at: Coord | null): void {
    if (at && !sameCoord(at, this.#over ?? undefined)) this.#isJustLifted = false;
    this.#over = at;
    this.#publish();
  }

  /** A click turns a ship and a key lifts it. On water, either sets the chosen ship down. */
  select(at: Coord, byKeyboard: boolean): void {
    const touched = this.#grasp(at);
    if (this.#hand && (this.#hand.state === 'lifted' || !touched)) this.#setDown(this.#hand, at);
    else if (!touched) this.#news = { kind: 'no-ship' };
    else if (byKeyboard) this.#lift(touched);
    else this.#turn(touched);
    this.#publish();
  }

  /** Lifts the ship with this place in the fleet. */
  lift(index: number): void {
    this.#lift(this.#grasp(this.#ships[index]!.at)!);
    this.#publish();
  }

  /** Turns the lifted ship, or else the one pointed at, the one chosen, or the first. */
  rotate(): void {
    const pointedAt = !this.#inTheAir && this.#over ? this.#grasp(this.#over) : null;
    const hand = pointedAt ?? this.#hand ?? (this.#ships[0] && this.#grasp(this.#ships[0].at));
    if (hand) this.#turn(hand);
    this.#publish();
  }

  drag({ phase, from, to }: ShipDrag): void {
    if (this.#hand?.state !== 'dragged') this.#hand = this.#grasp(from, 'dragged');
    this.#over = phase === 'move' ? to : null;
    this.#isJustLifted = false;
    if (phase === 'cancel') return void this.release();
    if (phase === 'drop' && this.#hand) this.#setDown(this.#hand, to);
    this.#publish();
  }

  /** Follows the host's board when it changes or is replaced, and places any ships that are not on it yet. */
  follow(board: Gameboard): void {
    if (board !== this.#board) this.#hand = null;
    this.#board = board;
    const error = board.unplacedShips().length > 0 && refusalOf(() => board.placeShips());
    this.#news = error ? { kind: 'refused', error } : (this.#newsOfHost() ?? this.#news);
    this.#isHostShuffling = false;
    this.#publish();
  }

  /** Places the whole fleet afresh. A fleet for which no other layout is found stays as it was. */
  shuffle(): void {
    const error = refusalOf(() => {
      const { ships } = shuffledBoard(this.#board.ownerView().rules).ownerView();
      for (const ship of this.#ships) this.#board.removeShip(ship);
      for (const ship of ships) this.#board.placeShip(ship);
    });
    this.#hand = null;
    this.#news = error ? { kind: 'refused', error } : { kind: 'shuffled' };
    this.#publish();
  }

  /** The host is about to shuffle, in its own way. */
  expectShuffle(): void {
    this.#isHostShuffling = true;
  }

  /** Lets go, and leaves the ship where it lay. Returns whether a ship was lifted. */
  release(): boolean {
    const ship = this.#inTheAir && this.#shipOf(this.#inTheAir);
    if (ship) this.#news = { kind: 'left', ship };
    this.#hand = null;
    this.#publish();
    return !!ship;
  }

  get #ships(): OwnerView['ships'] {
    return this.#board.ownerView().ships;
  }

  get #inTheAir(): Hand | null {
    return this.#hand && this.#hand.state !== 'resting' && this.#ships[this.#hand.index] ? this.#hand : null;
  }

  #shipOf({ index }: Hand): Required<Placement> {
    return this.#ships[index]!;
  }

  #grasp(at: Coord, state: Hand['state'] = 'resting'): Hand | null {
    const index = this.#ships.findIndex((ship) => covers(ship, at));
    const ship = this.#ships[index];
    return ship ? { index, grip: stepsBetween(ship.at, at), direction: ship.direction, state } : null;
  }

  #placeOver(hand: Hand, at: Coord): Required<Placement> {
    return heldAt(
      { ...this.#shipOf(hand), direction: hand.direction },
      hand.grip,
      at,
      this.#board.ownerView().rules,
    );
  }

  #lift(hand: Hand): void {
    this.#hand = { ...hand, state: 'lifted' };
    this.#isJustLifted = true;
    this.#news = { kind: 'lifted', ship: this.#shipOf(hand) };
  }

  #setDown(hand: Hand, at: Coord): void {
    const moved = this.#attempt(hand, () =>
      this.#board.moveShip(this.#shipOf(hand), this.#placeOver(hand, at)),
    );
    if (moved) this.#hand = { ...hand, state: 'resting' };
    else if (hand.state === 'dragged') this.#hand = null;
    else this.#over = null; // Clear the preview, or its message would replace the refusal.
  }

  #turn(hand: Hand): void {
    this.#isJustLifted = false;
    const ship = this.#shipOf(hand);
    const turned = { ...hand, direction: crosswise(hand.direction) };
    const turnsOnBoard = hand.state !== 'dragged' && ship.direction !== turned.direction;
    if (turnsOnBoard && this.#attempt(hand, () => this.#board.turnShip(cellAlong(ship, hand.grip)))) {
      this.#hand = turned;
    } else if (hand.state === 'resting') {
      this.#hand = hand;
    } else {
      // A lifted ship turns even where there is no room to set it down.
      this.#hand = turned;
      this.#news = { kind: 'turned', ship: { ...ship, direction: turned.direction } };
    }
  }

  #attempt(hand: Hand, command: () => void): boolean {
    const refusal = refusalOf(command);
    const ship = this.#shipOf(hand);
    this.#news = refusal ? { kind: 'refused', error: refusal } : { kind: 'moved', ship };
    return !refusal;
  }

  /** What the host has done to the fleet, if anything. */
  #newsOfHost(): EditorNews | undefined {
    const { rules, ships } = this.#told;
    if (!sameRules(rules, this.#board.ownerView().rules)) return { kind: 'idle' };
    const moved = this.#ships.filter((ship) => !ships.some((before) => liesAlike(ship, before)));
    if (ships.length < rules.fleet.length || moved.length === 0) return undefined;
    if (this.#isHostShuffling) return { kind: 'shuffled' };
    return moved.length === 1 ? { kind: 'moved', ship: moved[0]! } : { kind: 'rearranged' };
  }

  #publish(): void {
    const held = this.#inTheAir;
    const ship = held && this.#over && this.#placeOver(held, this.#over);
    const preview = ship && { ship, legal: this.#board.isShipMovable(this.#shipOf(held), ship) };
    const news: EditorNews =
      preview && !this.#isJustLifted
        ? { kind: preview.legal ? 'fits' : 'no-room', ship: preview.ship }
        : this.#news;
    const newsCount = this.#snapshot.newsCount + Number(news !== this.#snapshot.news);
    this.#snapshot = { chosen: this.#hand?.index, preview, news, newsCount };
    this.#told = this.#board.ownerView();
    this.#listeners.notify();
  }
}
