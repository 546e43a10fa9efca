import { BattleshipsError, checkFunction, checkObject, wrongArgument } from './errors.js';
import { findShips, shootByFoundShips, type FoundShip } from './foundShips.js';
import { battleAccess, type Gameboard } from './Gameboard.js';
import { Listeners } from './Listeners.js';
import { checkSeed, moveRng, randomSeed } from './rng.js';
import { sameRules } from './rules.js';
import type { Coord, OpponentView, OwnerView, Shot, Strategy } from './types.js';
import { opponentViewOf } from './views.js';

/** What `new Player` takes. */
export type PlayerOptions = {
  readonly name: string;
  /** The player's own waters. */
  readonly board: Gameboard;
  /** How `shootTheEnemy` chooses. By `foundShips` unless said. */
  readonly strategy?: Strategy;
  /** Makes the strategy's moves repeatable. */
  readonly seed?: number | string;
};

/** The game as one player sees it. */
export type PlayerSnapshot = {
  readonly own: OwnerView;
  /** Untouched water until the players are paired. */
  readonly enemy: OpponentView;
  readonly phase: 'setup' | 'battle' | 'over';
  readonly isMyTurn: boolean;
  readonly winner: 'me' | 'enemy' | null;
  /** The enemy's board with its ships, once the game is over. */
  readonly revealed: OwnerView | null;
};

/** A shot, and which side fired it. */
export type LogEntry = { readonly by: 'me' | 'enemy'; readonly shot: Shot };

/** One side of a battle. It keeps the turn, knows the winner, and can choose its own shots. */
export class Player {
  readonly name: string;
  readonly #board: Gameboard;
  readonly #strategy: Strategy;
  readonly #seed: number | string;
  readonly #listeners = new Listeners();
  readonly #log: LogEntry[] = [];
  #enemy?: Player;
  #hasTurn = false;
  #snapshot?: PlayerSnapshot;

  constructor(options: PlayerOptions) {
    checkObject("A Player's options", options);
    const { name, board } = options;
    const strategy = options.strategy ?? shootByFoundShips;
    const seed = options.seed ?? randomSeed();
    if (!board?.[battleAccess]) wrongArgument("A Player's board must be a Gameboard", board);
    checkFunction("A strategy, such as captain from 'battleships/ai',", strategy);
    checkSeed(seed);
    this.name = name;
    this.#board = board;
    this.#strategy = strategy;
    this.#seed = seed;
  }

  /** Starts a battle in which `first` fires first, and locks both layouts. */
  static pair(first: Player, second: Player): void {
    for (const player of [first, second]) {
      if (!(#board in Object(player))) {
        wrongArgument('Each side must be a Player, both by import or both by require', player, 'cannot-pair');
      }
    }
    if (first.#board === second.#board) {
      throw new BattleshipsError('cannot-pair', 'Each player needs a board of their own.');
    }
    if (!sameRules(first.#board.ownerView().rules, second.#board.ownerView().rules)) {
      throw new BattleshipsError('cannot-pair', 'Both boards must have the same rules.');
    }
    first.#checkReady();
    second.#checkReady();
    first.#face(second);
    second.#face(first);
    first.#hasTurn = true;
    first.#listeners.notify(second.#listeners);
  }

  /** The enemy ships that have been hit so far, and the squares beside them. */
  get foundShips(): readonly FoundShip[] {
    return findShips(this.getSnapshot().enemy);
  }

  /** Both sides' shots, in the order they were fired. */
  get log(): readonly LogEntry[] {
    return [...this.#log];
  }

  /** Whether this player may fire now. */
  get isMyTurn(): boolean {
    return this.#hasTurn && !this.#winner(this.#enemy!);
  }

  /** Fires at a square of the enemy's board. If a listener throws, so does this, but the shot stands. */
  attack(at: Coord): Shot {
    const enemy = this.#enemyInRange();
    const target = enemy.#board[battleAccess]();
    const shot = target.fire(at);
    const firesAgain = shot.result !== 'miss' && this.#board.opponentView().rules.turns === 'again-on-hit';
    this.#record({ by: 'me', shot }, firesAgain);
    enemy.#record({ by: 'enemy', shot }, !firesAgain);
    // The enemy's listeners hear of it through its board.
    this.#listeners.notify(target.listeners);
    return shot;
  }

  /** Fires at the square that the strategy chooses. */
  shootTheEnemy(): Shot {
    const view = this.#enemyInRange().#board.opponentView();
    const choose = this.#strategy; // called bare, so that it gets no `this` to look through
    return this.attack(choose(view, moveRng(this.#seed, view.shots.length)));
  }

  /** The game as this player sees it: frozen, and the same object until something changes. */
  readonly getSnapshot = (): PlayerSnapshot => {
    if (this.#snapshot?.own !== this.#board.ownerView()) this.#snapshot = Object.freeze(this.#look());
    return this.#snapshot;
  };

  /** Calls the listener after each change. Returns the function that unsubscribes it. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const stops = [this.#listeners.add(listener), this.#board.subscribe(listener)];
    return () => stops.forEach((stop) => stop());
  };

  #look(): PlayerSnapshot {
    const own = this.#board.ownerView();
    if (!this.#enemy) {
      const enemy = opponentViewOf(own.rules, []);
      return { own, enemy, phase: 'setup', isMyTurn: false, winner: null, revealed: null };
    }
    const enemyBoard = this.#enemy.#board;
    const winner = this.#winner(this.#enemy);
    return {
      own,
      enemy: enemyBoard.opponentView(),
      phase: winner ? 'over' : 'battle',
      isMyTurn: this.isMyTurn,
      winner,
      revealed: winner && enemyBoard.ownerView(),
    };
  }

  #winner(enemy: Player): PlayerSnapshot['winner'] {
    if (enemy.#board.isGameOver()) return 'me';
    return this.#board.isGameOver() ? 'enemy' : null;
  }

  /** The enemy, if this player may fire now. */
  #enemyInRange(): Player {
    const enemy = this.#enemy;
    if (!enemy) throw new BattleshipsError('not-started', 'The battle has not started.');
    if (this.#winner(enemy)) throw new BattleshipsError('game-over', 'The battle is over.');
    if (!this.#hasTurn) throw new BattleshipsError('out-of-turn', `It is ${enemy.name}'s turn.`);
    return enemy;
  }

  #checkReady(): void {
    if (this.#board[battleAccess]().isInPlay()) {
      throw new BattleshipsError('cannot-pair', `${this.name}'s board has already been in play.`);
    }
    const { ships, rules } = this.#board.ownerView();
    if (ships.length < rules.fleet.length) {
      throw new BattleshipsError('fleet-incomplete', `${this.name} has not placed every ship.`);
    }
  }

  #face(enemy: Player): void {
    this.#board[battleAccess]().enlist();
    this.#enemy = enemy;
    this.#snapshot = undefined;
  }

  #record(entry: LogEntry, hasTurn: boolean): void {
    this.#log.push(Object.freeze(entry));
    this.#hasTurn = hasTurn;
    this.#snapshot = undefined;
  }
}
