import { viewAfter } from '../../domain/internal.js';
import type { Spectacle } from '../../live/internal.js';
import type { LiveGame } from './liveGame.js';
import { playersOf } from './replays.js';

/** All that a spectator is ever told of a game. The fleets are in it only once the battle is over. */
export function spectacleOf(game: LiveGame): Spectacle {
  const { number, tournament, sides, rules, record, calledOffBy, onTime, autoShots } = game;
  const [a, b] = record ? playersOf(record).map((player) => player.getSnapshot()) : [];
  const shared = {
    number,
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
    ending: { record, onTime, autoShots },
  };
}
