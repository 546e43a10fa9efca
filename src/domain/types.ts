/** A square, counted from 0. The label "C7" is `{ row: 6, col: 2 }`. */
export type Coord = { readonly row: number; readonly col: number };

/** A ship's place: it extends right or down from `at`. */
export type Placement = {
  readonly length: number;
  readonly at: Coord;
  readonly direction: 'horizontal' | 'vertical';
  readonly name?: string;
};

/** A shot and its result. It has a `ship` only when it sinks it. */
export type Shot = {
  readonly at: Coord;
  readonly result: 'miss' | 'hit' | 'sunk';
  readonly ship?: Required<Placement>;
  /** The ship that was hit or sunk, where hits name the ship. */
  readonly struck?: { readonly name: string; readonly length: number };
  /** Under rules with volleys: which of that side's it was in, counted from 0. */
  readonly volley?: number;
};

/** Sonar listens, a torpedo runs along a row or a column, and a barrage covers nine squares. */
export type Weapon = 'sonar' | 'torpedo' | 'barrage';

/** The way that a torpedo runs. */
export type Heading = 'up' | 'down' | 'left' | 'right';

/** What a side does when it is its turn. With no weapon it is a plain shot. */
export type Move = Coord & { readonly weapon?: Weapon; readonly heading?: Heading };

/** What a move found. Sonar has no shots, and only sonar has `contact`. */
export type MoveResult = { readonly shots: readonly Shot[]; readonly contact?: boolean };

/** A move, and what it found. */
export type MoveMade = MoveResult & { readonly move: Move };

/** Where sonar was used, and whether it heard a ship. */
export type Ping = { readonly at: Coord; readonly contact: boolean };

/** A ship as the rules list it. */
export type FleetShip = Rules['fleet'][number];

/** The grid, the fleet and the manner of play. */
export type Rules = {
  readonly rows: number;
  readonly cols: number;
  readonly fleet: readonly { readonly length: number; readonly name: string }[];
  readonly shipsMayTouch: boolean;
  readonly turns: 'alternate' | 'again-on-hit';
  /** A hit says which ship it struck. */
  readonly hitsNameShip?: true;
  /** So many shots a turn, or one for each of the firing side's ships afloat. */
  readonly shotsPerTurn?: number | 'afloat';
  /** All of a turn's squares are called before any is answered. */
  readonly volleys?: true;
  /** The squares that are land, on both boards. */
  readonly islands?: readonly Coord[];
  /** The price, in charges, of each weapon in play. */
  readonly weapons?: { readonly [Name in Weapon]?: number };
  /** The charges that each side begins with, unless that is 3. */
  readonly charges?: number;
};

/** A grid and its land. */
export type Waters = Pick<Rules, 'rows' | 'cols' | 'islands'>;

/** The size of a grid. */
export type GridSize = Pick<Rules, 'rows' | 'cols'>;

/** All that the other side may know of a board: the rules, the shots in order, and the ships not yet sunk. */
export type OpponentView = {
  readonly kind: 'opponent';
  readonly rules: Rules;
  readonly shots: readonly Shot[];
  readonly afloat: Rules['fleet'];
  /** The squares already called in the volley that is being chosen. */
  readonly pending?: readonly Coord[];
  /** Under rules with weapons: every move made at this board, its sonar's findings, and the firing side's charges. */
  readonly moves?: readonly MoveMade[];
  readonly pings?: readonly Ping[];
  readonly charges?: number;
};

/** A board as its owner sees it, with the ships in the fleet's order. */
export type OwnerView = {
  readonly kind: 'owner';
  readonly rules: Rules;
  readonly shots: readonly Shot[];
  readonly ships: readonly Required<Placement>[];
  /** Under rules with weapons, as the opponent's view has them. */
  readonly moves?: readonly MoveMade[];
  readonly pings?: readonly Ping[];
};

/** Random numbers from 0 up to 1, like `Math.random`. */
export type Rng = () => number;

/** Chooses the next move: a square to fire at, or a weapon to use. */
export type Strategy = (view: OpponentView, rng: Rng) => Move;

/** The game as one player sees it. */
export type PlayerSnapshot = {
  readonly own: OwnerView;
  /** Untouched water until the players are paired. */
  readonly enemy: OpponentView;
  readonly phase: 'setup' | 'battle' | 'over';
  readonly isMyTurn: boolean;
  /** In this turn, and 0 out of turn. */
  readonly shotsLeft: number;
  /** Null until it is over, and after a one-sided game that is drawn. */
  readonly winner: 'me' | 'enemy' | null;
  /** The enemy's board with its ships, once the game is over. */
  readonly revealed: OwnerView | null;
  /** Both sides' shots, in the order they were fired. */
  readonly log: readonly LogEntry[];
  /** Who gave the battle up, if that is how it ended. */
  readonly resigned: 'me' | 'enemy' | null;
  /** Under rules with weapons: each side's charges, and both sides' moves in order. */
  readonly charges?: { readonly me: number; readonly enemy: number };
  readonly moves?: readonly MoveEntry[];
};

/** A shot, and which side fired it. */
export type LogEntry = { readonly by: 'me' | 'enemy'; readonly shot: Shot };

/** A move, what it found, and which side made it. */
export type MoveEntry = MoveMade & { readonly by: 'me' | 'enemy' };

/** What a screen needs of one side of a battle, wherever the other is. Answers come by snapshot. */
export type Seat = {
  getSnapshot(): PlayerSnapshot;
  subscribe(listener: () => void): () => void;
  attack(at: Coord): unknown;
  fire(squares: readonly Coord[]): unknown;
  use(move: Move): unknown;
  resign(): unknown;
};
