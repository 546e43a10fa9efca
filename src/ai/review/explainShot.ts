import { coordAt, formatCoord, indexOf, stepsBetween } from '../../domain/grid/coords.js';
import type { IndexedPlacement } from '../../domain/grid/placements.js';
import { list, phrase, type List, type Phrase } from '../../domain/support/phrase.js';
import type { Coord, OpponentView } from '../../domain/types.js';
import { movePhrase } from '../../domain/views/movePhrase.js';
import { placementsWithRoom, targetStateOf } from '../../domain/views/targetState.js';
import { chancePhrase, sharePhrase } from '../percent.js';
import type { ReviewedMove } from './reviewMoves.js';

/** Why the best square was better than the one chosen, from facts of the position alone. */
function explainShot(before: OpponentView, shot: ReviewedMove): List {
  const { move: at, worth: chance, best, bestWorth: bestChance, rough } = shot;
  const { rules } = before;
  const targetState = targetStateOf(before);
  const woundBeside = (square: Coord): Coord | undefined =>
    targetState.wounds
      .map((wound) => coordAt(wound, rules))
      .find((wound) => stepsBetween(wound, square) === 1);
  const places = placementsWithRoom(targetState);
  const waysThrough = (square: Coord, among: readonly IndexedPlacement[]): number =>
    among
      .filter(({ squares }) => squares.includes(indexOf(square, rules)))
      .reduce(
        (ways, { squares }) =>
          ways + targetState.lengths.filter((length) => length === squares.length).length,
        0,
      );

  function whyBetter(): Phrase {
    const better = { best: formatCoord(best), chance: chancePhrase(bestChance, rough) };
    const wound = woundBeside(best);
    if (wound) {
      const beyond = { row: 2 * wound.row - best.row, col: 2 * wound.col - best.col };
      const isLine = targetState.wounds.some((other) => stepsBetween(coordAt(other, rules), beyond) === 0);
      if (isLine)
        return phrase(
          '{best} had {chance}: it continued the line of hits on {first} and {second}. // C5 had 67%',
          {
            ...better,
            first: formatCoord(beyond),
            second: formatCoord(wound),
          },
        );
      if (!woundBeside(at))
        return phrase(
          '{best} had {chance}: it was next to the hit on {square}, on a ship still afloat. // C5 had 67%',
          {
            ...better,
            square: formatCoord(wound),
          },
        );
    }
    const isHeard = (square: Coord): boolean => targetState.contacts.flat().includes(indexOf(square, rules));
    if (isHeard(best) && !isHeard(at))
      return phrase('{best} had {chance}: the sonar had a contact there. // C5 had 67%', better);
    const wounded = places.filter(({ squares }) =>
      squares.some((square) => targetState.wounds.includes(square)),
    );
    const among = waysThrough(best, wounded) > 0 ? wounded : places;
    const [more, fewer] = [waysThrough(best, among), waysThrough(at, among)];
    if (more <= Math.max(1, fewer)) return phrase('{best} had {chance}. // C5 had 67%', better);
    // The counts go unsaid: some places leave the other ships more room, so the chances are not in their ratio.
    const ways = { ...better, square: formatCoord(at) };
    return among === wounded
      ? phrase(
          '{best} had {chance}: a ship already hit could lie there in more ways than on {square}. // C5 had 67%',
          ways,
        )
      : phrase(
          '{best} had {chance}: the ships afloat could lie there in more ways than on {square}. // C5 had 67%',
          ways,
        );
  }

  const square = formatCoord(at);
  const taken =
    chance > 0
      ? phrase('{square} had a chance of {chance}.', { square, chance: chancePhrase(chance, rough) })
      : phrase('{square} had no chance: no ship afloat could be there.', { square });
  return list('sentences', [taken, whyBetter()]);
}

/** What a move gave up, and what was better. */
export function explainMove(before: OpponentView, made: ReviewedMove): List {
  const { move, worth, best, bestWorth } = made;
  if (!move.weapon) return explainShot(before, made);
  return list('sentences', [
    phrase('{move}: worth {share} of the best aim. // Sonar at C7: worth 60%', {
      move: movePhrase(move, before.rules),
      share: sharePhrase(worth / bestWorth),
    }),
    phrase('Best: {move}. // Best: Sonar at C7', { move: movePhrase(best, before.rules) }),
  ]);
}
