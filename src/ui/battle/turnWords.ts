import type { PlayerSnapshot } from '../../domain/types.js';
import { t } from '../../languages/current.js';

/** Whose turn it is, or who won. Given the name of the side that is to fire, it says that for "your". */
export function turnWords(
  { phase, winner, isMyTurn, shotsLeft: count, enemy: { rules } }: PlayerSnapshot,
  name?: string,
): string {
  if (phase === 'over') return winner === 'me' ? t('You win') : winner ? t('You lose') : t('A draw');
  if (!isMyTurn) return t('Their shot // the opponent’s turn');
  const isOneByOne = rules.shotsPerTurn && !rules.volleys;
  if (name)
    return isOneByOne
      ? t('{name}’s shot, {count, plural, one {# left} other {# left}} // whose turn, and its shots', {
          name,
          count,
        })
      : t('{name}’s shot // whose turn', { name });
  return isOneByOne
    ? t('Your shot, {count, plural, one {# left} other {# left}} // your turn, and its shots', { count })
    : t('Your shot');
}
