import { useState, type ReactElement } from 'react';
import { Daily } from '../../features/hunt/Daily.js';
import { addDays, isDate, today } from '../../model/calendar.js';
import { dailyGame, dateToPlay } from '../../play/dailyFleet.js';
import { DeadEnd } from '../../shell/DeadEnd.js';

/** The fleet of the date in the address, or else the day's. */
export default function DailyScreen({ params }: { params: { date?: string } }): ReactElement {
  const [game] = useState(() => {
    const now = today();
    const date = params.date ?? dateToPlay(now);
    // Somewhere east it is tomorrow already.
    return isDate(date) && date <= addDays(now, 1) ? dailyGame(date, now) : undefined;
  });
  if (game) return <Daily game={game} />;
  return <DeadEnd title="No such fleet">That is not a date, or its day has yet to come.</DeadEnd>;
}
