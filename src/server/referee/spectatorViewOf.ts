import { movesIn } from '../../domain/views/moves.js';
import { viewAfter } from '../../domain/views/views.js';
import { spectatorUpdate, type SpectatorView, type SpectatorUpdate } from '../../live/spectatorView.js';
import type { Known } from '../../live/state.js';
import type { LiveGame } from './liveGame.js';
import { playersOf } from './replays.js';

/** All that a spectator is ever told of a game. The fleets are in it only once the battle is over. */
export function spectatorViewOf(game: LiveGame): SpectatorView {
  const { number, round, tournament, sides, rules, record, calledOffBy, onTime, autoShots } = game;
  const [a, b] = record ? playersOf(record).map((player) => player.getSnapshot()) : [];
  const shared = {
    number,
    round,
    tournament,
    people: sides.map((side) => side!.person),
    views: [a?.enemy ?? viewAfter(rules, []), b?.enemy ?? viewAfter(rules, [])],
  } as const;
  if (calledOffBy !== null) return { ...shared, stage: 'called-off' };
  if (!record) return { ...shared, stage: 'arranging' };
  if (!a!.winner) return { ...shared, stage: 'battle', side: a!.isMyTurn ? 0 : 1 };
  return {
    ...shared,
    stage: 'over',
    side: a!.winner === 'me' ? 0 : 1,
    ending: { record, onTime, autoShots, ...(game.endedBy === 'removal' && { onRemoval: true }) },
  };
}

/** What a spectator is sent who has seen so much of the battle. */
export function spectatorViewSince(game: LiveGame, known?: Known): SpectatorUpdate {
  const { record, round } = game;
  const seen =
    record && known?.round === round ? movesIn(playersOf(record)[0].getSnapshot()).slice(0, known.moves) : [];
  const byFirstSide = seen.filter(({ by }) => by === 'me').length;
  return spectatorUpdate(spectatorViewOf(game), [byFirstSide, seen.length - byFirstSide]);
}

/** Whether a change shows to spectators. Moving a ship or offering a rematch does not, and can be done without end. */
export function showsToSpectators(game: LiveGame, before: LiveGame): boolean {
  return (
    game.record !== before.record ||
    game.calledOffBy !== before.calledOffBy ||
    game.sides.some((side, i) => side!.person !== before.sides[i]?.person)
  );
}
