// What `battleships/live` shows to programs. It imports no type of any other package.
import type { RulesInput } from '../domain/rules/rules.js';
import type { BattleshipsError } from '../domain/support/errors.js';
import type { Placement, PlayerSnapshot, Rules, Seat } from '../domain/types.js';

/** What `connect` takes. */
export type ConnectOptions = {
  /** What others call this player: up to 24 characters. */
  readonly name: string;
  /** An earlier client's `token`, to be the same player again. */
  readonly token?: string | null;
  /** Says that a program chooses the moves. Its name is then marked "Bot". */
  readonly isBot?: boolean;
};

/** What `invite` takes. */
export type InviteOptions = {
  /** Classic unless said. */
  readonly rules?: RulesInput;
  /** The seconds for a turn. There is no clock unless said. */
  readonly pace?: 30 | 60 | null;
};

/** One player's line to a server. */
export type LiveClient = {
  /** Pass it to `connect` to be this player again. Keep it as you would a password. */
  readonly token: string;
  /** Begins a game. Send its `link` to the other side. */
  invite(options?: InviteOptions): Promise<LiveGame>;
  /** Takes the seat that an invitation offers, or goes back to this player's own. */
  join(link: string): Promise<LiveGame>;
  /** Enters a tournament, and calls `onGame` for each game. Gives the final table. If `onGame` fails or `signal` aborts, the player withdraws. */
  enter(
    linkOrCode: string,
    onGame: (game: LiveGame) => unknown,
    options?: {
      readonly signal?: AbortSignal;
      readonly onEntered?: (title: string, shownAs: string) => void;
    },
  ): Promise<readonly TableLine[]>;
  /** Disconnects. The games stay on the server, and whatever is still awaited fails as 'closed'. */
  close(): void;
};

/** One line of a tournament's final table. */
export type TableLine = {
  /** A computer that the host added has none. */
  readonly place: number | null;
  readonly name: string;
  readonly points: number;
  readonly isMe: boolean;
};

/** All that is known of a live game besides its battle. */
export type GameStatus = {
  readonly isConnected: boolean;
  /** Null until somebody joins. */
  readonly enemy: { readonly name: string; readonly isBot: boolean; readonly isConnected: boolean } | null;
  /** Whether the server has this side's fleet. */
  readonly isReady: boolean;
  /** Whether it was given up before its battle. */
  readonly isCalledOff: boolean;
  /** When the time to arrange, or for this turn, is up, by `Date.now()`. */
  readonly deadline: number | null;
  /** Why the game can no longer be followed, if it cannot. */
  readonly error: BattleshipsError | null;
};

/** A seat at a game on a server. It reconnects by itself, and sends a move until it has been made. */
export type LiveGame = Seat & {
  /** The game's address on the site. It is an invitation until both seats are taken. */
  readonly link: string;
  readonly rules: Rules;
  /** Sends this side's fleet, and settles once the server has it. */
  ready(ships: readonly Placement[]): Promise<void>;
  /** The same object until something changes. `subscribe` tells of that too. */
  getStatus(): GameStatus;
  /** Waits for the end, and gives the winner. There is none if the game was called off. */
  finished(): Promise<PlayerSnapshot['winner']>;
  /** Ends the game once the other side's time is up. Before then it does nothing. */
  claim(): void;
  /** Offers or accepts a rematch, and settles when both want one. Then call `ready` again. */
  rematch(): Promise<void>;
  /** Stops following this game. */
  close(): void;
};
