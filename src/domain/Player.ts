import { findShips, shootByFoundShips, type FoundShip } from './foundShips.js';
import { Gameboard, type Target } from './Gameboard.js';
import { catchUp } from './records/catchUp.js';
import { boardWithFleet } from './records/fleets.js';
import { checkBattleRecord, type BattleRecord, type PlayerRecord } from './records/records.js';
import { MAX_SIDE, sameRules } from './rules/rules.js';
import { checkCount, oneSidedRules, shotsInTurn, squaresToAim, squaresToCall } from './rules/turns.js';
import { BattleshipsError, checkFunction, checkObject, checkRange, wrongArgument } from './support/errors.js';
import { Listeners } from './support/Listeners.js';
import { phrase } from './support/phrase.js';
import { checkSeed, randomSeed } from './support/rng.js';
import type { Coord, LogEntry, OpponentView, PlayerSnapshot, Shot, Strategy } from './types.js';
import { chooseSquares } from './views/chooseSquares.js';
import { viewAfter } from './views/views.js';

/** One side of a battle. It keeps the turn, knows the winner, and can choose its own shots. */
export class Player {
  readonly name: string;
  readonly #board: Gameboard;
  readonly #strategy: Strategy;
  readonly #seed: number | string;
  readonly #listeners = new Listeners();
  readonly #log: LogEntry[] = [];
  #enemy?: Player;
  #target?: Target;
  #terms: OneSidedTerms = {};
  /** Whether this is the side that never fires in a one-sided game. */
  #holdsFire = false;
  #shotsLeft = 0;
  #began = false;
  #hasResigned = false;
  #snapshot?: PlayerSnapshot;

  constructor(options: PlayerOptions) {
    checkObject("A Player's options", options);
    const { name, board } = options;
    const strategy = options.strategy ?? shootByFoundShips;
    const seed = options.seed ?? randomSeed();
    if (typeof board?.joinBattle !== 'function') wrongArgument("A Player's board must be a Gameboard", board);
    checkFunction("A strategy, such as captain from 'battleships/ai',", strategy);
    checkSeed(seed);
    this.name = name;
    this.#board = board;
    this.#strategy = strategy;
    this.#seed = seed;
  }

  // Turns and the winner

  /** Starts a battle in which `first` fires first, and locks both layouts. */
  static pair(first: Player, second: Player): void {
    Player.#checkPair(first, second);
    first.#checkReady();
    second.#checkReady();
    first.#face(second);
    second.#face(first);
    first.#began = true;
    first.#beginTurn();
    first.#listeners.notify(second.#listeners);
  }

  /** Fires at a square of the enemy's board. If a listener throws, so does this, but the shot stands. */
  attack(at: Coord): Shot {
    return this.fire([at])[0]!;
  }

  /** Fires a volley of exactly `shotsLeft` different squares or, under rules without volleys, one square. */
  fire(squares: readonly Coord[]): Shot[] {
    const enemy = this.#enemyInRange();
    const { rules } = this.#board.opponentView();
    checkCount(squares, squaresToCall(rules, this.#shotsLeft));
    const shots = this.#target!.fire(squares);
    this.#record('me', shots);
    enemy.#record('enemy', shots);

    const firesAgain = rules.turns === 'again-on-hit' && shots[0]!.result !== 'miss';
    if (!firesAgain) this.#shotsLeft -= shots.length;
    if (this.#shotsLeft === 0) (enemy.#holdsFire ? this : enemy).#beginTurn();
    // The enemy's listeners hear of it through its board.
    this.#listeners.notify(this.#target!.listeners);
    return shots;
  }

  /** Whether this player may fire now. */
  get isMyTurn(): boolean {
    return this.shotsLeft > 0;
  }

  /** The shots left in this turn, and 0 out of turn. */
  get shotsLeft(): number {
    return this.#isInPlay() ? this.#shotsLeft : 0;
  }

  /** Gives the battle up, whoever's turn it is. The enemy wins. */
  resign(): void {
    const enemy = this.#enemyInBattle();
    this.#hasResigned = true;
    this.#snapshot = enemy.#snapshot = undefined;
    this.#listeners.notify(enemy.#listeners);
  }

  #beginTurn(): void {
    this.#shotsLeft = shotsInTurn(
      this.#enemy!.#board.opponentView(),
      this.#board.opponentView().afloat.length,
    );
  }

  #hasLost(): boolean {
    return this.#hasResigned || this.#board.isGameOver();
  }

  #isInPlay(): boolean {
    return !!this.#enemy && !this.#hasLost() && !this.#enemy.#hasLost();
  }

  /** Who won, once it is over. */
  #winner(): PlayerSnapshot['winner'] {
    const { shotsToBeat = Infinity } = this.#terms;
    if (!this.#enemy!.#hasLost() || this.#log.length > shotsToBeat) return 'enemy';
    return this.#log.length < shotsToBeat ? 'me' : null;
  }

  // Choosing shots

  /** Fires where the strategy chooses: one square, or a whole volley, whose last shot it returns. */
  shootTheEnemy(): Shot {
    const view = this.#enemyInRange().#board.opponentView();
    return this.fire(chooseSquares(view, this.#shotsLeft, this.#strategy, this.#seed)).at(-1)!;
  }

  /** The enemy ships that have been hit so far, and the squares beside them. */
  get foundShips(): readonly FoundShip[] {
    return findShips(this.getSnapshot().enemy);
  }

  /** Whether `takeHint` would be accepted. */
  get mayTakeHint(): boolean {
    return this.#isInPlay() && this.#terms.hints !== false;
  }

  /** What to ask an adviser for a hint: so many squares, on this view. It is refused in a game without hints. */
  takeHint(): { readonly view: OpponentView; readonly squares: number } {
    const enemy = this.#enemyInBattle();
    if (!this.mayTakeHint) throw new BattleshipsError('no-hints', 'This game has no hints.');
    const seen = this.getSnapshot().enemy;
    const rules = enemy.#holdsFire ? oneSidedRules(seen.rules) : seen.rules;
    return {
      view: rules === seen.rules ? seen : viewAfter(rules, seen.shots),
      squares: squaresToAim(this.getSnapshot()),
    };
  }

  // What this player may see

  /** Both sides' shots, in the order they were fired. */
  get log(): readonly LogEntry[] {
    return [...this.#log];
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
    const log = Object.freeze(this.log);
    if (!this.#enemy) {
      const enemy = viewAfter(own.rules, []);
      return {
        own,
        enemy,
        phase: 'setup',
        isMyTurn: false,
        shotsLeft: 0,
        winner: null,
        revealed: null,
        log,
        resigned: null,
      };
    }
    const enemyBoard = this.#enemy.#board;
    const isOver = !this.#isInPlay();
    return {
      own,
      enemy: enemyBoard.opponentView(),
      phase: isOver ? 'over' : 'battle',
      isMyTurn: this.isMyTurn,
      shotsLeft: this.shotsLeft,
      winner: isOver ? this.#winner() : null,
      revealed: isOver ? enemyBoard.ownerView() : null,
      log,
      resigned: this.#hasResigned ? 'me' : this.#enemy.#hasResigned ? 'enemy' : null,
    };
  }

  // Other ways to begin

  /** Starts a game in which the player returned fires at this board, and nobody fires back. */
  static oneSided(target: Gameboard, terms: OneSidedTerms = {}): Player {
    checkObject("A one-sided game's terms", terms);
    if (terms.shotsToBeat !== undefined)
      checkRange('invalid-input', 'shotsToBeat', terms.shotsToBeat, 1, MAX_SIDE ** 2);
    const enemy = new Player({ name: 'The enemy', board: target });
    const player = new Player({ name: 'The player', board: new Gameboard(target.ownerView().rules) });
    enemy.#checkReady();
    enemy.#holdsFire = true;
    player.#terms = { ...terms };
    player.#face(enemy);
    enemy.#face(player);
    player.#beginTurn();
    return player;
  }

  /** A battle as plain JSON, both fleets and all, for `Player.restore`. */
  static save(a: Player, b: Player): BattleRecord {
    if (!(#board in Object(a)) || !b || a.#enemy !== b)
      throw new BattleshipsError('not-started', 'Only the two players of one battle can be saved.');
    return {
      version: 1,
      rules: a.#board.ownerView().rules,
      players: [a.#saveSide(), b.#saveSide()],
      first: a.#began ? 0 : 1,
      shots: a.#log.map(({ shot }) => shot.at),
      resigned: a.#hasResigned ? 0 : b.#hasResigned ? 1 : null,
    };
  }

  /** Replays what `save` gave, into two players who go on as those would have. An illegal record is refused. */
  static restore(
    record: BattleRecord,
    options?: { readonly strategies?: readonly (Strategy | undefined)[] },
  ): [Player, Player] {
    checkBattleRecord(record);
    const [a, b] = record.players.map(({ name, seed, ships }, side) => {
      const board = boardWithFleet(record.rules, ships);
      return new Player({ name, board, seed, strategy: options?.strategies?.[side] });
    }) as [Player, Player];
    if (record.first === 0) Player.pair(a, b);
    else Player.pair(b, a);
    catchUp([a, b], record);
    return [a, b];
  }

  #saveSide(): PlayerRecord {
    return { name: String(this.name), seed: this.#seed, ships: this.#board.ownerView().ships };
  }

  // Checks, and setting up

  /** The enemy, while the battle goes on. */
  #enemyInBattle(): Player {
    const enemy = this.#enemy;
    if (!enemy) throw new BattleshipsError('not-started', phrase('The battle has not started.'));
    if (!this.#isInPlay()) throw new BattleshipsError('game-over', phrase('The battle is over.'));
    return enemy;
  }

  /** The enemy, if this player may fire now. */
  #enemyInRange(): Player {
    const enemy = this.#enemyInBattle();
    if (this.#shotsLeft === 0)
      throw new BattleshipsError('out-of-turn', phrase("It is {name}'s turn.", { name: enemy.name }));
    return enemy;
  }

  static #checkPair(first: Player, second: Player): void {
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
  }

  #checkReady(): void {
    if (this.#board.isInPlay) {
      throw new BattleshipsError('cannot-pair', `${this.name}'s board has already been in play.`);
    }
    if (this.#board.unplacedShips().length > 0) {
      throw new BattleshipsError('fleet-incomplete', `${this.name} has not placed every ship.`);
    }
  }

  #face(enemy: Player): void {
    this.#target = enemy.#board.joinBattle();
    this.#enemy = enemy;
    this.#snapshot = undefined;
  }

  #record(by: LogEntry['by'], shots: readonly Shot[]): void {
    for (const shot of shots) this.#log.push(Object.freeze({ by, shot }));
    this.#snapshot = undefined;
  }
}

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

/** What `Player.oneSided` takes. */
export type OneSidedTerms = {
  /** A rival's score. Fewer shots win, more lose, and as many draw. With none, sinking the fleet wins. */
  readonly shotsToBeat?: number;
  /** True unless said. */
  readonly hints?: boolean;
};
