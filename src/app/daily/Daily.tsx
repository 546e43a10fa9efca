import type { ReactElement } from 'react';
import { sentences, t } from '../../languages/current.js';
import { LinkButton } from '../controls/controls.js';
import { OneSided } from '../games/battle/OneSided.js';
import type { SavedGame } from '../games/game.js';
import { isDailyScored } from '../games/isDailyScored.js';
import { isSpareBranch, readGame } from '../games/storage/games.js';
import { daysInARow, streakOn } from '../games/streak.js';
import { dateOfDaily } from '../games/summary.js';
import { puzzleTries } from '../puzzles/dailyPuzzle.js';
import { useStored } from '../storage/Collection.js';
import { formatDate } from '../support/calendar.js';
import { useToday } from '../support/useToday.js';
import { DailyBar } from './DailyBar.js';
import { fleetTries } from './dailyFleet.js';

/** A try at a date's fleet. It keeps its own date through midnight, and the new day is offered beside it. */
export function Daily({ game }: { game: SavedGame }): ReactElement {
  const [now, date, tries] = [useToday(), dateOfDaily(game), useStored(fleetTries)];
  const isScored = useStored(() => {
    const latest = readGame(game.id) ?? game;
    return isDailyScored(latest, true, now) && !isSpareBranch(latest);
  });
  const isPuzzleSolved = useStored(() => !!puzzleTries().get(now)?.solve);
  // A date that has been sunk has the streak that it made, which may not be today's.
  const streak = daysInARow(tries, date) || streakOn(tries, now);
  return (
    <OneSided
      game={game}
      title={t('Daily fleet')}
      caption={formatDate(date)}
      figures={isScored ? { [t('Streak')]: streak } : undefined}
      note={
        date === now && isScored ? (
          t(
            'Everyone has the same fleet to sink today: one try, and no hints. Par is the Admiral’s average on it. A new fleet comes at midnight.',
          )
        ) : (
          <>
            {isScored
              ? t('This game counts for {date}.', { date: formatDate(date) })
              : t('This game does not count for your streak.')}{' '}
            <LinkButton href={`/daily/${now}`}>{t('Play today’s fleet')}</LinkButton>
          </>
        )
      }
      next={() => (
        <LinkButton $primary href={isPuzzleSolved ? '/voyage' : `/daily/puzzle/${now}`}>
          {t('Next: {name}', { name: isPuzzleSolved ? t('The Voyage') : t('Today’s puzzle') })}
        </LinkButton>
      )}
      beside={<DailyBar showing="fleet" />}
      lines={(count, par) => [
        t('Battleships Daily, {date}', { date: formatDate(date) }),
        sentences(
          par
            ? t('{count, plural, one {# shot} other {# shots}}, par {par}.', { count, par })
            : t('{count, plural, one {# shot} other {# shots}}.', { count }),
          isScored
            ? t('Streak: {streak}', { streak })
            : t('Unscored // a game that does not count for the streak'),
        ),
      ]}
    />
  );
}
