import type { Standing } from '../../live/tournaments/view.js';

/** Whether an entrant is a person in the first three places, with a point to show for it. */
export function isOnPodium({ computer, points, place }: Standing): boolean {
  return !computer && points > 0 && place <= 3;
}

/** The steps that anyone stands on, the highest first, each with all who share its place. */
export function podiumOf(standings: readonly Standing[]): [Standing, ...Standing[]][] {
  return [1, 2, 3]
    .map((place) => standings.filter((line) => isOnPodium(line) && line.place === place))
    .filter((step): step is [Standing, ...Standing[]] => step.length > 0);
}
