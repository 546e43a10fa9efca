import type { LiveState } from '../../live/internal.js';
import { offersRematch, otherSide, type LiveGame, type SideNumber } from './liveGame.js';
import { playersOf } from './replays.js';

/** All that one side is ever told of a game. The enemy's ships are in it only once the battle is over. */
export function stateFor(game: LiveGame, side: SideNumber, now: number): LiveState {
  const { number, round, rules, pace, withAnyone, invited, movedAt, record, deadline, onTime, calledOffBy } =
    game;
  const nameOf = (other: SideNumber): 'me' | 'enemy' => (other === side ? 'me' : 'enemy');
  const [me, enemy] = [game.sides[side], game.sides[otherSide(side)]].map(
    (each, i) =>
      each && {
        ...each.person,
        id: each.player,
        wins: each.wins,
        isReady: !!each.ships,
        wantsRematch: i === 0 ? each.wantsRematch : offersRematch(each),
      },
  );
  const state = {
    number,
    round,
    rules,
    pace,
    withAnyone,
    invited,
    tournament: game.tournament,
    autoShots: game.autoShots,
    movedAt,
    me: me!,
    enemy: enemy ?? null,
    ships: game.sides[side]!.ships ?? [],
    msLeft: deadline === null ? null : deadline - now,
    calledOff: calledOffBy === null ? null : { by: nameOf(calledOffBy), onTime },
  };
  if (!record) return { ...state, battle: null, ending: null };
  const { phase, isMyTurn, shotsLeft, winner, log, resigned, revealed } =
    playersOf(record)[side].getSnapshot();
  return {
    ...state,
    battle: { phase, isMyTurn, shotsLeft, winner, log, resigned },
    ending: revealed && { ships: revealed.ships, first: nameOf(record.first), onTime },
  };
}
