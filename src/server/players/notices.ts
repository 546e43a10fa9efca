import { phrase, type Phrase } from '../../domain/support/phrase.js';
import { offersRematch, otherSide, type LiveGame, type SideNumber } from '../referee/liveGame.js';
import { playersOf } from '../referee/replays.js';

/** What a notification says. It tells nothing of any fleet. One that `isOver` asks nothing of the player. */
export type Notice = { readonly title: Phrase; readonly body: Phrase; readonly isOver?: true };

/** Whether the other side's shots, or the start of the battle, have just given this side the turn. */
function isNewTurn(side: SideNumber, { record }: LiveGame, before: LiveGame): boolean {
  if (!record || record.shots.length === before.record?.shots.length) return false;
  const snapshot = playersOf(record)[side].getSnapshot();
  return snapshot.isMyTurn && (snapshot.moves ?? snapshot.log).at(-1)?.by !== 'me';
}

function whyCutShort(side: SideNumber, { endedBy, calledOffBy, record }: LiveGame): Phrase {
  if (endedBy === 'host') return phrase('The host ended the tournament, so your game has no result.');
  return (calledOffBy ?? record?.resigned) === side
    ? phrase('The host has removed you from this tournament.')
    : phrase('The host removed your opponent, so you win.');
}

/** What one side should be told of a change to a game, if anything. `before` is missing if the game is new. */
export function noticeFor(side: SideNumber, game: LiveGame, before?: LiveGame): Notice | undefined {
  const other = game.sides[otherSide(side)];
  const name = other?.person.name ?? '';
  if (game.endedBy && !before?.endedBy)
    return { isOver: true, title: phrase('Tournament'), body: whyCutShort(side, game) };
  if (game.calledOffBy !== null) {
    if (game.calledOffBy === side || before?.calledOffBy !== null || !game.sides[side]) return undefined;
    return {
      isOver: true,
      title: phrase('Called off'),
      body: other
        ? phrase('Your game against {name} has no result.', { name })
        : phrase('Your invitation was declined.'),
    };
  }
  if (!before)
    return side === 1 && !game.sides[1]
      ? { title: phrase('An invitation'), body: phrase('{name} invites you to a game.', { name }) }
      : undefined;
  if (!other) return undefined;
  if (!before.sides[otherSide(side)])
    return { title: phrase('Arrange your fleet'), body: phrase('{name} has joined your game.', { name }) };
  if (game.round > before.round)
    return before.sides[side]!.wantsRematch
      ? { title: phrase('Arrange your fleet'), body: phrase('{name} has accepted the rematch.', { name }) }
      : undefined;
  if (offersRematch(other) && !before.sides[otherSide(side)]!.wantsRematch)
    return { title: phrase('A rematch?'), body: phrase('{name} wants to play again.', { name }) };
  if (game.sides[side]!.wins > (before.sides[side]?.wins ?? 0))
    return { isOver: true, title: phrase('Victory'), body: phrase('You have beaten {name}.', { name }) };
  if (other.wins > before.sides[otherSide(side)]!.wins)
    return { isOver: true, title: phrase('Defeat'), body: phrase('{name} has won.', { name }) };
  return isNewTurn(side, game, before)
    ? { title: phrase('Your turn'), body: phrase('It is your shot against {name}.', { name }) }
    : undefined;
}
