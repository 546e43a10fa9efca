import type { PlayerSnapshot } from '../../domain/types.js';
import type { LiveState } from '../../live/state.js';
import { offersRematch, otherSide, type LiveGame, type SideNumber } from './liveGame.js';
import { playersOf } from './replays.js';

function battleIn(snapshot: PlayerSnapshot): LiveState['battle'] {
  const { phase, isMyTurn, shotsLeft, winner, log, resigned, charges, moves } = snapshot;
  return { phase, isMyTurn, shotsLeft, winner, log, resigned, ...(moves && { charges, moves }) };
}

/** All that one side is ever told of a game. The enemy's ships are in it only once the battle is over. */
export function stateFor(game: LiveGame, side: SideNumber, now: number): LiveState {
  const { number, round, rules, pace, withAnyone, invited, movedAt, record, deadline, onTime, calledOffBy } =
    game;
  const nameOf = (other: SideNumber): 'me' | 'enemy' => (other === side ? 'me' : 'enemy');
  const [me, enemy] = [game.sides[side], game.sides[otherSide(side)]].map(
    (each, i) =>
      each && {
        id: each.player,
        ...each.person,
        wins: each.wins,
        isReady: !!each.ships,
        wantsRematch: i === 0 ? each.wantsRematch : offersRematch(each),
      },
  );
  const snapshot = record && playersOf(record)[side].getSnapshot();
  // Nothing here begins with a spread and then adds a key: V8 makes a new hidden class for each such object.
  return {
    number,
    round,
    rules,
    pace,
    withAnyone,
    invited,
    tournament: game.tournament,
    autoShots: game.autoShots,
    endedBy: game.endedBy,
    movedAt,
    me: me!,
    enemy: enemy ?? null,
    ships: game.sides[side]!.ships ?? [],
    msLeft: deadline === null ? null : deadline - now,
    calledOff: calledOffBy === null ? null : { by: nameOf(calledOffBy), onTime },
    battle: snapshot && battleIn(snapshot),
    ending: snapshot?.revealed
      ? { ships: snapshot.revealed.ships, first: nameOf(record!.first), onTime }
      : null,
  };
}
