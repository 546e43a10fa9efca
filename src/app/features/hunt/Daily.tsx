import { useSyncExternalStore, type ReactElement } from 'react';
import { formatDate } from '../../model/calendar.js';
import type { SavedHunt } from '../../model/game.js';
import { dailyLines, dateOf, isScored, streakOn } from '../../play/dailyFleet.js';
import { useToday } from '../../play/useToday.js';
import { readSummary } from '../../services/storage/games.js';
import { browserStorage } from '../../services/storage/SafeStorage.js';
import { LinkButton } from '../../ui/controls.js';
import { DailyBar } from '../daily/DailyBar.js';
import { Hunt } from './Hunt.js';

/** A try at a date's fleet. It keeps its own date through midnight, and the new day is offered beside it. */
export function Daily({ game }: { game: SavedHunt }): ReactElement {
  const now = useToday();
  const streak = useSyncExternalStore(browserStorage.subscribe, () => streakOn(now));
  const scored = useSyncExternalStore(browserStorage.subscribe, () =>
    isScored(readSummary(game.id) ?? game, now),
  );
  const date = dateOf(game);
  return (
    <Hunt
      game={game}
      title="Daily fleet"
      caption={formatDate(date)}
      figures={{ Streak: streak }}
      note={
        date === now && scored ? (
          'Everyone hunts the same fleet today: one try, and no hints. Par is the Admiral’s average on it. A new fleet comes at midnight.'
        ) : (
          <>
            {scored
              ? `This game counts for ${formatDate(date)}.`
              : 'This game does not count for your streak.'}{' '}
            <LinkButton href={`/daily/${now}`}>Play today’s fleet</LinkButton>
          </>
        )
      }
      beside={<DailyBar showing="fleet" />}
      lines={(shots, par) => dailyLines(date, shots, par, scored ? streak : null)}
    />
  );
}
