import type { PlayerSnapshot } from '../../domain/index.js';

/** ", 3 left", where a turn's shots are fired one by one. */
export function shotsLeftWords({ enemy: { rules }, shotsLeft }: PlayerSnapshot): string {
  return rules.shotsPerTurn && !rules.volleys ? `, ${shotsLeft} left` : '';
}

/** Whose turn it is, or who won. */
export function turnWords(snapshot: PlayerSnapshot): string {
  if (snapshot.phase === 'over')
    return { me: 'You win', enemy: 'You lose', none: 'A draw' }[snapshot.winner ?? 'none'];
  return snapshot.isMyTurn ? `Your shot${shotsLeftWords(snapshot)}` : 'Their shot';
}
