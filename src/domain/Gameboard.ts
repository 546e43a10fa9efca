import { checkedCoord, checkedTarget, coordAt, formatCoord, indexOf, isOnGrid } from './grid/coords.js';
import { covers, distanceBetween, fitsGrid, placesAfterTurning } from './grid/placements.js';
import { randomLayout } from './grid/randomLayout.js';
import { checkBoardRecord, volleysIn, type BoardRecord } from './records/records.js';
import { defineRules } from './rules/rules.js';
import { Ship } from './Ship.js';
import { BattleshipsError, refusalOf, wrongArgument } from './support/errors.js';
import { Listeners } from './support/Listeners.js';
import { phrase, type Values } from './support/phrase.js';
import { checkedRng } from './support/rng.js';
import type { Coord, OpponentView, OwnerView, Placement, Rng, Rules, Shot } from './types.js';
import { formatBoard, hideShips, type Marker } from './views/markers.js';
import { shipPhrase } from './views/shipPhrase.js';
import { viewAfter } from './views/views.js';
import { inVolleys } from './views/volleys.js';

/** @internal What a `Player` may do with a board and nobody else may. */
export type BattleAccess = {
  readonly listeners: Listeners;
  isInPlay(): boolean;
  /** Locks the layout, and leaves the shooting to `fire`. */
  enlist(): void;
  /** Takes shots without telling the listeners, so that the turn can pass first. */
  fire(squares: readonly Coord[]): Shot[];
};

/** @internal The key to a board's `BattleAccess`. The package does not export it, but both module formats share it. */
export const battleAccess: unique symbol = Symbol.for('battleships.battleAccess');

const squareOf = (place: Coord | Pick<Placement, 'at'>): Coord =>
  checkedCoord('at' in Object(place) ? (place as Placement).at : (place as Coord));

/** One side's waters: its fleet, and the shots fired at it. */
export class Gameboard {
  readonly #rules: Rules;
  readonly #listeners = new Listeners();
  /** A slot for each ship of the rules' fleet, empty until that ship is placed. */
  #slots: (Ship | undefined)[];
  /** By square number, in the order they were fired. */
  readonly #shots = new Map<number, Shot>();
  #volleys = 0;
  #inBattle = false;
  #ownerView?: OwnerView;
  #opponentView?: OpponentView;

  constructor(rules: Rules) {
    this.#rules = defineRules(rules);
    this.#slots = this.#rules.fleet.map(() => undefined);
  }

  /** Replays what `save` gave. A damaged record, or one that breaks a rule, is refused. */
  static restore(record: BoardRecord): Gameboard {
    checkBoardRecord(record);
    const board = new Gameboard(record.rules);
    for (const ship of record.ships) board.placeShip(ship);
    for (const squares of volleysIn(record)) board.receiveVolley(squares);
    return board;
  }

  /** The ships of the fleet that are not on the board. */
  unplacedShips(): Rules['fleet'] {
    return this.#rules.fleet.filter((_, slot) => !this.#slots[slot]);
  }

  /** Whether `placeShip` would accept this. */
  isShipPlaceable(placement: Placement): boolean {
    return !refusalOf(() => this.#planPlacing(placement));
  }

  /** Places the next unplaced ship of that length, or the named one. */
  placeShip(placement: Placement): void {
    this.#setSlot(...this.#planPlacing(placement));
    this.#listeners.notify();
  }

  /** Places the ships still unplaced, at random. */
  placeShips(rng: Rng = Math.random): void {
    this.#checkUnlocked();
    const lengths = this.unplacedShips().map((ship) => ship.length);
    for (const placement of randomLayout(this.#rules, lengths, this.ownerView().ships, checkedRng(rng))) {
      this.#setSlot(...this.#planPlacing(placement));
    }
    this.#listeners.notify();
  }

  /** Whether `moveShip` would accept this. */
  isShipMovable(from: Coord | Placement, to: Coord | Pick<Placement, 'at' | 'direction'>): boolean {
    return !refusalOf(() => this.#planMove(from, to));
  }

  /** Moves the ship at `from`, a placement or any of its squares. Moved to a bare square, it keeps its direction. */
  moveShip(from: Coord | Placement, to: Coord | Pick<Placement, 'at' | 'direction'>): void {
    this.#setSlot(...this.#planMove(from, to));
    this.#listeners.notify();
  }

  /** Gives the ship on this square a quarter turn about it, nudged to the nearest legal place beside where it lay. */
  turnShip(square: Coord | Placement): void {
    const ship = this.#slots[this.#slotToChange(square)]!.placement;
    const place = placesAfterTurning(ship, squareOf(square), this.#rules).find((other) =>
      this.isShipMovable(ship, other),
    );
    if (!place) throw new BattleshipsError('cannot-fit', phrase('There is no room to turn that ship.'));
    this.moveShip(ship, place);
  }

  /** Takes the ship on this square off the board. */
  removeShip(square: Coord | Placement): void {
    this.#setSlot(this.#slotToChange(square), undefined);
    this.#listeners.notify();
  }

  /** Removes every ship and shot. */
  clear(): void {
    this.#checkAlone();
    this.#slots = this.#slots.map(() => undefined);
    this.#shots.clear();
    this.#volleys = 0;
    this.#forgetViews();
    this.#listeners.notify();
  }

  /** Whether the square has been fired at. */
  isHit(at: Coord): boolean {
    return isOnGrid(checkedCoord(at), this.#rules) && this.#shots.has(indexOf(at, this.#rules));
  }

  /** Takes a shot. Once the board is in a battle, shots come through `Player.attack` instead. */
  receiveAttack(at: Coord): Shot {
    return this.receiveVolley([at])[0]!;
  }

  /** Takes several shots at once: all of them, or none. How many a turn may have is for `Player` to say. */
  receiveVolley(squares: readonly Coord[]): Shot[] {
    this.#checkAlone();
    const shots = this.#fire(squares);
    this.#listeners.notify();
    return shots;
  }

  /** Whether the whole fleet has been sunk. */
  isGameOver(): boolean {
    return this.#slots.every((ship) => ship?.isSunk());
  }

  /** A lone copy with the same ships and shots, and no listeners. */
  clone(): Gameboard {
    const copy = new Gameboard(this.#rules);
    copy.#slots = this.#slots.map((ship) => ship && new Ship(ship.placement));
    for (const squares of volleysIn(this.save())) copy.#fire(squares);
    return copy;
  }

  /** The board as plain JSON, hidden ships and all, for `Gameboard.restore`. */
  save(): BoardRecord {
    const { rules, ships, shots } = this.ownerView();
    const volleys = rules.volleys && { volleys: inVolleys(shots).map((volley) => volley.length) };
    return { version: 1, rules, ships, shots: shots.map((shot) => shot.at), ...volleys };
  }

  /** The board as text. Ships stay hidden unless the marker shows them. */
  toString(marker: Marker = hideShips): string {
    return formatBoard(this.ownerView(), marker);
  }

  /** The ships and the shots. */
  ownerView(): OwnerView {
    return (this.#ownerView ??= Object.freeze({
      kind: 'owner',
      rules: this.#rules,
      shots: this.opponentView().shots,
      ships: Object.freeze(this.#slots.filter((ship) => ship).map((ship) => ship!.placement)),
    }));
  }

  /** The shots, and only the ships that they sank. */
  opponentView(): OpponentView {
    return (this.#opponentView ??= viewAfter(this.#rules, [...this.#shots.values()]));
  }

  /** Calls the listener after each change. Returns the function that unsubscribes it. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  /** @internal */
  [battleAccess](): BattleAccess {
    return {
      listeners: this.#listeners,
      isInPlay: () => this.#isInPlay(),
      enlist: () => void (this.#inBattle = true),
      fire: (squares) => this.#fire(squares),
    };
  }

  #planPlacing(placement: Placement): [slot: number, ship: Ship] {
    this.#checkUnlocked();
    const { length } = new Ship(placement);
    const slot = this.#rules.fleet.findIndex(
      (ship, i) => !this.#slots[i] && ship.length === length && ship.name === (placement.name ?? ship.name),
    );
    if (slot < 0) {
      const message = `No ${placement.name ?? 'ship'} of length ${length} is left to place.`;
      throw new BattleshipsError('no-such-ship', message);
    }
    return [slot, this.#shipFor(slot, placement)];
  }

  #planMove(
    from: Coord | Placement,
    to: Coord | Pick<Placement, 'at' | 'direction'>,
  ): [slot: number, ship: Ship] {
    const slot = this.#slotToChange(from);
    const at = squareOf(to);
    const { direction } = 'direction' in to ? to : this.#slots[slot]!.placement;
    return [slot, this.#shipFor(slot, { at, direction })];
  }

  /** The slot's ship at this place, if it may lie there among the others. */
  #shipFor(slot: number, { at, direction }: Pick<Placement, 'at' | 'direction'>): Ship {
    const ship = new Ship({ ...this.#rules.fleet[slot]!, at, direction });
    if (!fitsGrid(ship.placement, this.#rules)) {
      throw new BattleshipsError(
        'off-grid',
        phrase('The {ship} would be off the grid.', { ship: shipPhrase(ship) }),
      );
    }
    const otherAt = (distance: number): Ship | undefined =>
      this.#slots.find(
        (other, i) => other && i !== slot && distanceBetween(ship.placement, other.placement) === distance,
      );
    const namesWith = (other: Ship): Values => ({ ship: shipPhrase(ship), other: shipPhrase(other) });
    const overlapped = otherAt(0);
    if (overlapped)
      throw new BattleshipsError(
        'overlap',
        phrase('The {ship} would overlap the {other}.', namesWith(overlapped)),
      );
    const touched = !this.#rules.shipsMayTouch && otherAt(1);
    if (touched)
      throw new BattleshipsError(
        'touching',
        phrase('The {ship} would touch the {other}.', namesWith(touched)),
      );
    return ship;
  }

  /** The slot of the ship on a square, while the layout may still change. */
  #slotToChange(square: Coord | Placement): number {
    this.#checkUnlocked();
    const at = squareOf(square);
    const slot = this.#slotAt(at);
    if (slot < 0) throw new BattleshipsError('no-such-ship', `There is no ship on ${formatCoord(at)}.`);
    return slot;
  }

  #setSlot(slot: number, ship: Ship | undefined): void {
    this.#slots[slot] = ship;
    this.#forgetViews();
  }

  #slotAt(at: Coord): number {
    return this.#slots.findIndex((ship) => ship && covers(ship.placement, at));
  }

  #fire(squares: readonly Coord[]): Shot[] {
    if (!Array.isArray(squares) || squares.length === 0)
      wrongArgument('A volley must be a list of one or more squares', squares);
    const called = new Set<number>();
    const tried = { has: (square: number) => this.#shots.has(square) || called.has(square) };
    for (const at of squares) called.add(indexOf(checkedTarget(at, this.#rules, tried), this.#rules));

    const shots = [...called].map((square) => this.#land(square));
    this.#volleys++;
    this.#forgetViews();
    return shots;
  }

  #land(square: number): Shot {
    const at = Object.freeze(coordAt(square, this.#rules));
    const slot = this.#slotAt(at);
    const ship = this.#slots[slot];
    ship?.hit(at);
    const shot: Shot = Object.freeze({
      at,
      ...(ship?.isSunk() ? { result: 'sunk', ship: ship.placement } : { result: ship ? 'hit' : 'miss' }),
      ...(ship && this.#rules.hitsNameShip && { struck: this.#rules.fleet[slot] }),
      ...(this.#rules.volleys && { volley: this.#volleys }),
    });
    this.#shots.set(square, shot);
    return shot;
  }

  #isInPlay(): boolean {
    return this.#inBattle || this.#shots.size > 0;
  }

  #checkUnlocked(): void {
    if (this.#isInPlay()) {
      throw new BattleshipsError(
        'layout-locked',
        'Ships cannot be placed or moved once the shooting has begun.',
      );
    }
  }

  #checkAlone(): void {
    if (this.#inBattle) {
      throw new BattleshipsError(
        'in-battle',
        'This board is in a battle: only the enemy Player can change it.',
      );
    }
  }

  #forgetViews(): void {
    this.#ownerView = this.#opponentView = undefined;
  }
}
