import { findShips, shootByFoundShips, type FoundShip } from './foundShips.js';
import { Gameboard, type Target } from './Gameboard.js';
import { catchUp } from './records/catchUp.js';
import { boardWithFleet } from './records/fleets.js';
import { checkBattleRecord, type BattleRecord, type PlayerRecord } from './records/records.js';
import { MAX_SIDE, sameRules } from './rules/rules.js';
import {
  checkCount,
  checkInBattle,
  checkTurn,
  keepsTurn,
  oneSidedRules,
  scoreIn,
  shotsInTurn,
  squaresToAim,
  squaresToCall,
} from './rules/turns.js';
import { checkCharges } from './rules/weapons.js';
import { BattleshipsError, checkFunction, checkObject, checkRange, wrongArgument } from './support/errors.js';
import { Listeners } from './support/Listeners.js';
import { checkSeed, randomSeed } from './support/rng.js';
import type {
  Coord,
  LogEntry,
  Move,
  MoveEntry,
  MoveMade,
  MoveResult,
  OpponentView,
  PlayerSnapshot,
  Shot,
  Strategy,
} from './types.js';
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
  /** Kept only under rules with weapons, where a move is not always one shot. */
  readonly #moves: MoveEntry[] = [];
  #enemy?: Player;
  /** The way to fire at the enemy's board. */
  #target?: Target;
  /** Empty unless this is the side that fires in a one-sided game. */
  #terms: OneSidedTerms = {};
  /** Whether this is the side that never fires in a one-sided game. */
  #holdsFire = false;
  #shotsLeft = 0;
  #turnsTaken = 0;
  #firedFirst = false;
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
    first.#setEnemy(second);
    second.#setEnemy(first);
    first.#firedFirst = true;
    first.#beginTurn();
    first.#listeners.notify(second.#listeners);
  }

  /** Fires at a square of the enemy's board. If a listener throws, so does this, but the shot stands. */
  attack(at: Coord): Shot {
    return this.fire([at])[0]!;
  }

  /** Fires a volley of exactly `shotsLeft` different squares or, under rules without volleys, one square. */
  fire(squares: readonly Coord[]): Shot[] {
    const enemy = this.#enemyOnMyTurn();
    const { rules } = this.#board.opponentView();
    checkCount(squares, squaresToCall(rules, this.#shotsLeft));
    const shots = this.#target!.fire(squares);
    this.#finishMove(enemy, { shots }, shots.length);
    return shots;
  }

  /** Makes a move: uses a weapon, if this player has the charges for it, or with none fires a plain shot. */
  use(move: Move): MoveResult {
    if (!move?.weapon) return { shots: this.fire([move]) };
    const enemy = this.#enemyOnMyTurn();
    checkCharges(move.weapon, enemy.#board.opponentView());
    const result = this.#target!.useWeapon(move);
    this.#finishMove(enemy, result, 1);
    return result;
  }

  /** The turn passes once its shots are used up. Listeners are told only then, so that they see both sides agree. */
  #finishMove(enemy: Player, result: MoveResult, shotsUsed: number): void {
    const { rules, moves } = enemy.#board.opponentView();
    this.#addToLog('me', result.shots, moves?.at(-1));
    enemy.#addToLog('enemy', result.shots, moves?.at(-1));
    if (!keepsTurn(rules, result)) this.#shotsLeft -= shotsUsed;
    if (this.#shotsLeft === 0) {
      this.#turnsTaken++;
      const next = enemy.#holdsFire ? this : enemy;
      next.#beginTurn();
    }
    this.#listeners.notify(this.#target!.listeners);
  }

  /** Whether this player may fire now. */
  get isMyTurn(): boolean {
    return this.shotsLeft > 0;
  }

  /** The shots left in this turn, and 0 out of turn. */
  get shotsLeft(): number {
    return this.#isBattleOn() ? this.#shotsLeft : 0;
  }

  /** The turns left, this one included. It is Infinity unless a one-sided game sets `mostTurns`. */
  get turnsLeft(): number {
    return (this.#terms.mostTurns ?? Infinity) - this.#turnsTaken;
  }

  /** Gives the battle up, whoever's turn it is. The enemy wins. */
  resign(): void {
    const enemy = this.#enemyInBattle();
    this.#hasResigned = true;
    this.#snapshot = enemy.#snapshot = undefined;
    this.#listeners.notify(enemy.#listeners);
  }

  #beginTurn(): void {
    const myShipsAfloat = this.#board.opponentView().afloat.length;
    this.#shotsLeft = shotsInTurn(this.#enemy!.#board.opponentView(), myShipsAfloat);
  }

  #hasLost(): boolean {
    return this.#hasResigned || this.#board.isGameOver();
  }

  #isBattleOn(): boolean {
    return !!this.#enemy && !this.#hasLost() && !this.#enemy.#hasLost() && this.turnsLeft > 0;
  }

  #phase(): PlayerSnapshot['phase'] {
    if (!this.#enemy) return 'setup';
    return this.#isBattleOn() ? 'battle' : 'over';
  }

  /** Who won, once the battle is over. Only a game with a score to beat can be drawn. */
  #winner(): PlayerSnapshot['winner'] {
    const enemy = this.#enemy!;
    if (!enemy.#hasLost()) return 'enemy';
    const { shotsToBeat = Infinity } = this.#terms;
    const score = scoreIn(enemy.#board.opponentView());
    if (score === shotsToBeat) return null;
    return score < shotsToBeat ? 'me' : 'enemy';
  }

  // Choosing moves

  /** Makes the move that the strategy chooses: a shot, a whole volley, or the use of a weapon. */
  makeMove(): MoveResult {
    const view = this.#enemyOnMyTurn().#board.opponentView();
    const moves = chooseSquares(view, this.#shotsLeft, this.#strategy, this.#seed);
    return moves[0]?.weapon ? this.use(moves[0]) : { shots: this.fire(moves) };
  }

  /** Makes the strategy's moves until a shot is fired, since sonar fires none. Returns the last shot. */
  shootTheEnemy(): Shot {
    return this.makeMove().shots.at(-1) ?? this.shootTheEnemy();
  }

  /** The enemy ships that have been hit so far, and the squares beside them. */
  get foundShips(): readonly FoundShip[] {
    return findShips(this.getSnapshot().enemy);
  }

  /** Whether `takeHint` would be accepted. */
  get mayTakeHint(): boolean {
    return this.#isBattleOn() && this.#terms.hints !== false;
  }

  /** What to ask an adviser for a hint: so many squares, on this view. It is refused in a game without hints. */
  takeHint(): { readonly view: OpponentView; readonly squares: number } {
    const enemy = this.#enemyInBattle();
    if (!this.mayTakeHint) throw new BattleshipsError('no-hints', 'This game has no hints.');
    const seen = this.getSnapshot().enemy;
    // Where nobody fires back, a hint must not favour sinking a ship to take a shot from the enemy.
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
    // A move or a resignation clears the snapshot. Placing a ship does not, but it gives the board a new view.
    if (this.#snapshot?.own !== this.#board.ownerView()) this.#snapshot = Object.freeze(this.#takeSnapshot());
    return this.#snapshot;
  };

  /** Calls the listener after each change. Returns the function that unsubscribes it. */
  readonly subscribe = (listener: () => void): (() => void) => {
    const stops = [this.#listeners.add(listener), this.#board.subscribe(listener)];
    return () => stops.forEach((stop) => stop());
  };

  #takeSnapshot(): PlayerSnapshot {
    const own = this.#board.ownerView();
    const enemy = this.#enemy;
    const seen = enemy ? enemy.#board.opponentView() : viewAfter(own.rules, []);
    const phase = this.#phase();
    return {
      own,
      enemy: seen,
      phase,
      isMyTurn: this.isMyTurn,
      shotsLeft: this.shotsLeft,
      winner: phase === 'over' ? this.#winner() : null,
      revealed: phase === 'over' ? enemy!.#board.ownerView() : null,
      log: Object.freeze(this.log),
      resigned: this.#hasResigned ? 'me' : enemy && enemy.#hasResigned ? 'enemy' : null,
      ...(own.rules.weapons && {
        charges: Object.freeze({ me: seen.charges!, enemy: this.#board.opponentView().charges! }),
        moves: Object.freeze([...this.#moves]),
      }),
    };
  }

  // Other ways to begin

  /** Starts a game in which the player returned fires at this board, and nobody fires back. */
  static oneSided(target: Gameboard, terms: OneSidedTerms = {}): Player {
    checkObject("A one-sided game's terms", terms);
    for (const term of ['shotsToBeat', 'mostTurns'] as const)
      if (terms[term] !== undefined) checkRange('invalid-input', term, terms[term], 1, MAX_SIDE ** 2);
    const enemy = new Player({ name: 'The enemy', board: target });
    const player = new Player({ name: 'The player', board: new Gameboard(target.ownerView().rules) });
    enemy.#checkReady();
    enemy.#holdsFire = true;
    player.#terms = { ...terms };
    player.#setEnemy(enemy);
    enemy.#setEnemy(player);
    player.#beginTurn();
    return player;
  }

  /** A battle as plain JSON, both fleets and all, for `Player.restore`. */
  static save(a: Player, b: Player): BattleRecord {
    if (!Player.#isPlayer(a) || !b || a.#enemy !== b)
      throw new BattleshipsError('not-started', 'Only the two players of one battle can be saved.');
    return {
      version: 1,
      rules: a.#board.ownerView().rules,
      players: [a.#saveSide(), b.#saveSide()],
      first: a.#firedFirst ? 0 : 1,
      shots: a.#moves.length > 0 ? a.#moves.map(({ move }) => move) : a.#log.map(({ shot }) => shot.at),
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
    checkInBattle(this.#phase());
    return this.#enemy!;
  }

  /** The enemy, if this player may fire now. */
  #enemyOnMyTurn(): Player {
    checkTurn({ phase: this.#phase(), isMyTurn: this.#shotsLeft > 0 }, this.#enemy?.name);
    return this.#enemy!;
  }

  static #isPlayer(value: unknown): boolean {
    return #board in Object(value);
  }

  static #checkPair(first: Player, second: Player): void {
    for (const player of [first, second]) {
      if (!Player.#isPlayer(player)) {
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
    if (this.#board.isLocked) {
      throw new BattleshipsError('cannot-pair', `${this.name}'s board has already been in play.`);
    }
    if (this.#board.unplacedShips().length > 0) {
      throw new BattleshipsError('fleet-incomplete', `${this.name} has not placed every ship.`);
    }
  }

  #setEnemy(enemy: Player): void {
    this.#target = enemy.#board.joinBattle();
    this.#enemy = enemy;
    this.#snapshot = undefined;
  }

  #addToLog(by: LogEntry['by'], shots: readonly Shot[], made?: MoveMade): void {
    for (const shot of shots) this.#log.push(Object.freeze({ by, shot }));
    if (made) this.#moves.push(Object.freeze({ by, ...made }));
    this.#snapshot = undefined;
  }
}

/** What `new Player` takes. */
export type PlayerOptions = {
  readonly name: string;
  /** The player's own waters. */
  readonly board: Gameboard;
  /** How `makeMove` and `shootTheEnemy` choose. By default they follow `foundShips`. */
  readonly strategy?: Strategy;
  /** Makes the strategy's moves repeatable. */
  readonly seed?: number | string;
};

/** What `Player.oneSided` takes. */
export type OneSidedTerms = {
  /** A rival's score, in turns if there are weapons. Fewer shots win, more lose, and as many draw. With none, sinking the fleet wins. */
  readonly shotsToBeat?: number;
  /** The game is lost if a ship is still afloat after so many turns. */
  readonly mostTurns?: number;
  /** Whether the player may take hints. True by default. */
  readonly hints?: boolean;
};
