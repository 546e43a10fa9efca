import type { TournamentView } from '../../live/tournaments/view.js';

/** Whether the host ended a tournament, from how it stood some time before and how it stands as it ends. */
export function wasCutShort(before: TournamentView, end: TournamentView): boolean {
  const hadTimeLeft = end.form.kind === 'clock' ? end.msLeft === null || end.msLeft > 0 : end.round === 0;
  const lossesIn = ({ standings }: TournamentView, entrant: number): number | undefined =>
    standings.find((line) => line.entrant === entrant)?.lost;
  // Any other end to a game gives one side a loss, or takes them out of the table.
  const wasGameStopped = before.games.some(({ sides }) =>
    sides.every((entrant) => lossesIn(before, entrant) === lossesIn(end, entrant)),
  );
  return hadTimeLeft || wasGameStopped;
}
