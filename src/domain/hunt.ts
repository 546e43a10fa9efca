import { BattleshipsError } from './errors.js';
import { boardWithFleet } from './fleets.js';
import { Gameboard } from './Gameboard.js';
import type { PlayerSnapshot, Seat } from './Player.js';
import type { BoardRecord } from './records.js';
import { checkCount, shotsLeftInHunt, squaresToCall } from './turns.js';
import type { Coord } from './types.js';

/** The one player of a hunt, in which a hidden fleet is fired at and nobody fires back. */
export type Hunter = Omit<Seat, 'resign'> & {
  save(): BoardRecord;
  /** Fires the shots of a record that have not been fired yet. */
  catchUp(record: BoardRecord): void;
};

/** Replays a hunt, and gives the means to play on without the board, whose ships must stay hidden. */
export function restoreHunt(record: BoardRecord): Hunter {
  const board = boardWithFleet(record.rules, record.ships);
  const own = new Gameboard(record.rules).ownerView();
  let snapshot: PlayerSnapshot | undefined;

  function look(): PlayerSnapshot {
    const enemy = board.opponentView();
    const log = enemy.shots.map((shot) => ({ by: 'me' as const, shot }));
    const seen = { own, enemy, log, resigned: null };
    return board.isGameOver()
      ? { ...seen, phase: 'over', isMyTurn: false, shotsLeft: 0, winner: 'me', revealed: board.ownerView() }
      : {
          ...seen,
          phase: 'battle',
          isMyTurn: true,
          shotsLeft: shotsLeftInHunt(enemy),
          winner: null,
          revealed: null,
        };
  }

  const countToCall = (): number => squaresToCall(own.rules, shotsLeftInHunt(board.opponentView()));

  function fire(squares: readonly Coord[]): void {
    if (board.isGameOver()) throw new BattleshipsError('game-over', 'The fleet is sunk.');
    checkCount(squares, countToCall());
    board.receiveVolley(squares);
  }

  function catchUp({ shots }: BoardRecord): void {
    for (let fired = board.opponentView().shots.length; fired < shots.length;)
      fire(shots.slice(fired, (fired += countToCall())));
  }

  catchUp(record);
  return {
    getSnapshot: () => (snapshot?.enemy === board.opponentView() ? snapshot : (snapshot = look())),
    subscribe: board.subscribe,
    attack: (at) => fire([at]),
    fire,
    catchUp,
    save: () => board.save(),
  };
}
