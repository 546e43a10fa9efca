import type { BattleRecord } from '../domain/index.js';
import { PROTOCOL, type LiveState } from '../live/internal.js';
import { otherSide, playersOf, type LiveGame, type SideNumber } from './liveGame.js';

function fromSide(record: BattleRecord, side: SideNumber): BattleRecord {
  if (side === 0) return record;
  const { players, first, resigned } = record;
  return {
    ...record,
    players: [players[1], players[0]],
    first: otherSide(first),
    resigned: resigned === null ? null : otherSide(resigned),
  };
}

/** All that one side is ever told of a game. The enemy's ships are in it only once the battle is over. */
export function stateFor(game: LiveGame, side: SideNumber, now: number): LiveState {
  const { number, round, rules, pace, record, deadline, onTime } = game;
  const [me, enemy] = [game.sides[side], game.sides[otherSide(side)]].map(
    (each) =>
      each && { ...each.person, wins: each.wins, isReady: !!each.ships, wantsRematch: each.wantsRematch },
  );
  const state = {
    version: PROTOCOL,
    number,
    round,
    rules,
    pace,
    me: me!,
    enemy: enemy ?? null,
    msLeft: deadline === null ? null : deadline - now,
  };
  if (!record) return { ...state, battle: null, ending: null };
  const { own, phase, isMyTurn, shotsLeft, winner, log, resigned } = playersOf(record)[side].getSnapshot();
  return {
    ...state,
    battle: { ships: own.ships, phase, isMyTurn, shotsLeft, winner, log, resigned },
    ending: winner && { record: fromSide(record, side), onTime },
  };
}
