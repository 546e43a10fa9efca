import { checkedCoord, checkedVolley, coordAt, formatCoord, indexOf, isOnGrid } from './grid/coords.js';
import { covers, placesAfterTurning } from './grid/placements.js';
import { randomLayout } from './grid/randomLayout.js';
import { boardRecordOf, checkBoardRecord, volleysIn, type BoardRecord } from './records/records.js';
import { checkPlace } from './rules/checkPlace.js';
import { defineRules } from './rules/rules.js';
import { RULES } from './rules/ruleSets.js';
import { checkedMove, checkedReach, reachOf } from './rules/weapons.js';
import { Ship } from './Ship.js';
import { BattleshipsError, refusalOf, wrongArgument } from './support/errors.js';
import { Listeners } from './support/Listeners.js';
import { phrase } from './support/phrase.js';
import { checkedRng } from './support/rng.js';
import type {
  Coord,
  Move,
  MoveMade,
  MoveResult,
  OpponentView,
  OwnerView,
  Placement,
  Rng,
  Rules,
  Shot,
} from './types.js';
import { formatView } from './views/formatView.js';
import { hideShips, type Marker } from './views/markers.js';
import { viewAfter, withShips } from './views/views.js';

/** One side's waters: its fleet, and the shots fired at it. */
export class Gameboard {
  readonly #rules: Rules;
  /** A slot for each ship of the rules' fleet, empty until that ship is placed. */
  #slots: (Ship | undefined)[];
  /** The shots taken, by square number, in the order they were fired. */
  readonly #shots = new Map<number, Shot>();
  #volleysFired = 0;
  /** Kept only under rules with weapons, where a move is not always one shot. */
  #moves: MoveMade[] = [];
  #inBattle = false;
  readonly #listeners = new Listeners();
  // Views are cached until the board changes, so that React can compare them by identity.
  #ownerView?: OwnerView;
  #opponentView?: OpponentView;

  /** An empty board. With no rules it is the classic one: 10 by 10, for five ships. */
  constructor(rules: Rules = RULES.classic) {
    this.#rules = defineRules(rules);
    this.#slots = this.#rules.fleet.map(() => undefined);
  }

  // Placing ships

  /** Places the next unplaced ship of that length, or the named one. */
  placeShip(placement: Placement): void {
    this.#setSlot(...this.#planPlacing(placement));
    this.#listeners.notify();
  }

  /** Places the ships still unplaced, at random. */
  placeShips(rng: Rng = Math.random): void {
    this.#checkUnlocked();
    const lengths = this.unplacedShips().map((ship) => ship.length);
    for (const placement of randomLayout(this.#rules, lengths, this.ownerView().ships, checkedRng(rng)))
      this.#setSlot(...this.#planPlacing(placement));
    this.#listeners.notify();
  }

  /** Whether `placeShip` would accept this. */
  isShipPlaceable(placement: Placement): boolean {
    return !refusalOf(() => this.#planPlacing(placement));
  }

  /** The ships of the fleet that are not on the board. */
  unplacedShips(): Rules['fleet'] {
    return this.#rules.fleet.filter((_, slot) => !this.#slots[slot]);
  }

  // Taking shots

  /** Takes a shot. Once the board is in a battle, shots come through `Player.attack` instead. */
  receiveAttack(at: Coord): Shot {
    return this.receiveVolley([at])[0]!;
  }

  /** Takes several shots at once: all of them, or none. How many a turn may have is for `Player` to say. */
  receiveVolley(squares: readonly Coord[]): Shot[] {
    this.#checkNotInBattle();
    const shots = this.#fire(squares);
    this.#listeners.notify();
    return shots;
  }

  /** Whether the square has been fired at. */
  isHit(at: Coord): boolean {
    return isOnGrid(checkedCoord(at), this.#rules) && this.#shots.has(indexOf(at, this.#rules));
  }

  /** Whether the whole fleet has been sunk. */
  isGameOver(): boolean {
    return this.#slots.every((ship) => ship?.isSunk());
  }

  /** Every square is checked before any is fired at, so a refused volley changes nothing. */
  #fire(squares: readonly Coord[]): Shot[] {
    if (!Array.isArray(squares) || squares.length === 0)
      wrongArgument('A volley must be a list of one or more squares', squares);
    const shots = checkedVolley(squares, this.#rules, this.#shots).map((square) => this.#answerShot(square));
    this.#volleysFired++;
    if (this.#rules.weapons) for (const shot of shots) this.#recordMove(shot.at, { shots: [shot] });
    this.#clearCachedViews();
    return shots;
  }

  /** A shot is a miss, a hit, or the hit that sinks a ship. Only a sunk ship is shown. */
  #answerShot(square: number): Shot {
    const at = Object.freeze(coordAt(square, this.#rules));
    const slot = this.#slotAt(at);
    const ship = this.#slots[slot];
    ship?.hit(at);
    const result = !ship ? 'miss' : ship.isSunk() ? 'sunk' : 'hit';
    const shot: Shot = Object.freeze({
      at,
      result,
      ...(ship?.isSunk() && { ship: ship.placement }),
      ...(ship && this.#rules.hitsNameShip && { struck: this.#rules.fleet[slot] }),
      ...(this.#rules.volleys && { volley: this.#volleysFired }),
    });
    this.#shots.set(square, shot);
    return shot;
  }

  // Weapons

  /** Takes a move: a weapon's, or with none a plain shot. What a weapon costs is for `Player` to say. */
  receiveMove(move: Move): MoveResult {
    if (!move?.weapon) return { shots: [this.receiveAttack(move)] };
    this.#checkNotInBattle();
    const result = this.#useWeapon(move);
    this.#listeners.notify();
    return result;
  }

  /** The untried squares that a move would reach, in order. A torpedo that hits stops short of the rest. */
  reachOf(move: Move): Coord[] {
    return reachOf(this.opponentView(), move?.weapon ? checkedMove(move, this.#rules) : checkedCoord(move));
  }

  /** Sonar only listens. A torpedo stops at the first ship in its lane, and a barrage fires at all that it reaches. */
  #useWeapon(given: Move): MoveResult {
    const move = checkedMove(given, this.#rules);
    const reach = checkedReach(this.opponentView(), move);
    const firstShip = reach.findIndex((at) => this.#slotAt(at) >= 0);
    if (move.weapon === 'sonar') return this.#recordMove(move, { shots: [], contact: firstShip >= 0 });
    const struck = move.weapon === 'torpedo' && firstShip >= 0 ? reach.slice(0, firstShip + 1) : reach;
    return this.#recordMove(move, { shots: struck.map((at) => this.#answerShot(indexOf(at, this.#rules))) });
  }

  #recordMove(move: Move, result: MoveResult): MoveResult {
    this.#moves.push(Object.freeze({ move, ...result, shots: Object.freeze([...result.shots]) }));
    this.#clearCachedViews();
    return result;
  }

  // What each side may see

  /** The ships and the shots. */
  ownerView(): OwnerView {
    return (this.#ownerView ??= withShips(
      this.opponentView(),
      this.#slots.flatMap((ship) => ship?.placement ?? []),
    ));
  }

  /** The shots, and only the ships that they sank. */
  opponentView(): OpponentView {
    return (this.#opponentView ??= viewAfter(this.#rules, [...this.#shots.values()], this.#moves));
  }

  /** The owner's view as text, so a marker is given the hidden ships. For an opponent, use `formatView`. */
  toString(marker: Marker = hideShips): string {
    return formatView(this.ownerView(), { marker });
  }

  /** Calls the listener after each change. Returns the function that unsubscribes it. */
  readonly subscribe = (listener: () => void): (() => void) => this.#listeners.add(listener);

  // Changing the layout, before the first shot

  /** Moves the ship at `from`, a placement or any of its squares. Moved to a bare square, it keeps its direction. */
  moveShip(from: Coord | Placement, to: Coord | Place): void {
    this.#setSlot(...this.#planMove(from, to));
    this.#listeners.notify();
  }

  /** Whether `moveShip` would accept this. */
  isShipMovable(from: Coord | Placement, to: Coord | Place): boolean {
    return !refusalOf(() => this.#planMove(from, to));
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
    this.#checkNotInBattle();
    this.#slots = this.#slots.map(() => undefined);
    this.#shots.clear();
    this.#volleysFired = 0;
    this.#moves = [];
    this.#clearCachedViews();
    this.#listeners.notify();
  }

  // Saving and copying

  /** The board as plain JSON, hidden ships and all, for `Gameboard.restore`. */
  save(): BoardRecord {
    return boardRecordOf(this.ownerView());
  }

  /** Replays what `save` gave. A damaged record, or one that breaks a rule, is refused. */
  static restore(record: BoardRecord): Gameboard {
    checkBoardRecord(record);
    const board = new Gameboard(defineRules(record.rules));
    for (const ship of record.ships) board.placeShip(ship);
    board.#replay(record);
    return board;
  }

  /** A copy with the same ships and shots. It is in no battle, and has no listeners. */
  clone(): Gameboard {
    const copy = new Gameboard(this.#rules);
    copy.#slots = this.#slots.map((ship) => ship && new Ship(ship.placement));
    copy.#replay(this.save());
    return copy;
  }

  #replay(record: BoardRecord): void {
    for (const moves of volleysIn(record))
      if (moves.length === 1 && moves[0]?.weapon) this.#useWeapon(moves[0]);
      else this.#fire(moves);
  }

  // In a battle

  /** @internal Whether the layout is locked: the board is in a battle, or has been fired at. */
  get isLocked(): boolean {
    return this.#inBattle || this.#shots.size + this.#moves.length > 0;
  }

  /** @internal Locks the board, and gives the one way to fire at it from now on. Only `Player` calls this. */
  joinBattle(): Target {
    this.#checkNotInBattle();
    this.#inBattle = true;
    return {
      fire: (squares) => this.#fire(squares),
      useWeapon: (move) => this.#useWeapon(move),
      listeners: this.#listeners,
    };
  }

  // Slots and checks

  /** The slot that a placement would fill, and the ship to put in it. Throws if the placement is illegal. */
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

  /** The slot that a move would change, and the ship at its new place. Throws if the move is illegal. */
  #planMove(from: Coord | Placement, to: Coord | Place): [slot: number, ship: Ship] {
    const slot = this.#slotToChange(from);
    const at = squareOf(to);
    const { direction } = 'direction' in to ? to : this.#slots[slot]!.placement;
    return [slot, this.#shipFor(slot, { at, direction })];
  }

  /** The slot's ship at this place, if it may lie there among the others. */
  #shipFor(slot: number, { at, direction }: Place): Ship {
    const { length, name } = this.#rules.fleet[slot]!;
    const ship = new Ship({ length, name, at, direction });
    const others = this.#slots.filter((other, i) => other && i !== slot).map((other) => other!.placement);
    checkPlace(ship.placement, others, this.#rules);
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

  /** The slot of the ship on a square, or -1 if there is none. */
  #slotAt(at: Coord): number {
    return this.#slots.findIndex((ship) => ship && covers(ship.placement, at));
  }

  #setSlot(slot: number, ship: Ship | undefined): void {
    this.#slots[slot] = ship;
    this.#clearCachedViews();
  }

  #clearCachedViews(): void {
    this.#ownerView = this.#opponentView = undefined;
  }

  #checkUnlocked(): void {
    if (this.isLocked)
      throw new BattleshipsError(
        'layout-locked',
        'Ships cannot be placed or moved once the shooting has begun.',
      );
  }

  #checkNotInBattle(): void {
    if (this.#inBattle)
      throw new BattleshipsError(
        'in-battle',
        'This board is in a battle: only the enemy Player can change it.',
      );
  }
}

/** @internal A board as its enemy fires at it. Its listeners are told by `Player`, once the turn has passed. */
export type Target = {
  fire(squares: readonly Coord[]): Shot[];
  useWeapon(move: Move): MoveResult;
  readonly listeners: Listeners;
};

type Place = Pick<Placement, 'at' | 'direction'>;

/** The square that an argument names: itself, or the first square of a placement. */
function squareOf(place: Coord | Pick<Placement, 'at'>): Coord {
  return checkedCoord('at' in Object(place) ? (place as Placement).at : (place as Coord));
}
