import { otherSide, type LiveGame } from '../referee/liveGame.js';
import { playersOf } from '../referee/replays.js';
import { isClockUp, pairingFor } from './pairing.js';
import { lastRoundOf, withEntrant, type Result, type Tournament } from './tournament.js';

/** A round that cannot be paired waits so long for those who sit out. */
const PATIENCE_MS = 180_000;

/** A game's result, and whether its loser had stopped answering. */
export type GameResult = Result & { readonly onTime?: boolean };

/** How a game that is over ended. Whoever leaves before the battle loses, unless the host stopped them all. */
export function outcomeOf({ record, calledOffBy, onTime }: LiveGame, isStopped: boolean): GameResult {
  if (calledOffBy !== null) return isStopped ? {} : { winner: otherSide(calledOffBy) };
  const snapshots = playersOf(record!).map((player) => player.getSnapshot());
  const shooting = snapshots.map(({ enemy: { shots } }) => ({
    hits: shots.filter(({ result }) => result !== 'miss').length,
    shots: shots.length,
  }));
  return { winner: snapshots[0]!.winner === 'me' ? 0 : 1, shooting, onTime };
}

/** The tournament with the result of a game that was under way. */
export function withOutcome(
  tournament: Tournament,
  code: string,
  { onTime, ...result }: GameResult,
  now: number,
): Tournament {
  const match = tournament.matches.find((each) => each.code === code)!;
  const matches = tournament.matches.map((each) => (each === match ? { ...match, result } : each));
  return match.sides.reduce<Tournament>(
    (next, entrant, side) => {
      const { attendance, person } = next.entrants[entrant]!;
      // A computer could never say that it is back.
      const isAway = onTime && side !== result.winner && attendance === 'in' && !person.computer;
      return withEntrant(next, entrant, { since: now, ...(isAway && { attendance: 'away' }) });
    },
    { ...tournament, matches },
  );
}

function hasRunItsCourse(tournament: Tournament, now: number): boolean {
  const { stage, form, round, entrants } = tournament;
  if (stage === 'stopping') return true;
  if (form.kind === 'clock') return isClockUp(tournament, now);
  const isAwaited = entrants.some(
    ({ attendance, since, player }) =>
      player && ['out', 'away'].includes(attendance) && now - since < PATIENCE_MS,
  );
  return round >= lastRoundOf(tournament) || !isAwaited;
}

/** The tournament with the games that are due added, or ended if that is due. Otherwise it is the very same one. */
export function movedOn(tournament: Tournament, now: number, newCode: () => string): Tournament {
  const { stage, form, round, matches, byes } = tournament;
  if (stage === 'waiting' || stage === 'over') return tournament;
  const { pairs, bye } = stage === 'playing' ? pairingFor(tournament, now) : { pairs: [] };
  if (pairs.length === 0) {
    const isOver = matches.every(({ result }) => result) && hasRunItsCourse(tournament, now);
    return isOver ? { ...tournament, stage: 'over' } : tournament;
  }
  return {
    ...tournament,
    round: form.kind === 'rounds' ? round + 1 : 0,
    matches: [...matches, ...pairs.map((sides) => ({ code: newCode(), sides }))],
    byes: bye === undefined ? byes : [...byes, bye],
  };
}
