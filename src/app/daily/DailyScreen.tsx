import { useMemo, useState, useSyncExternalStore, type ReactElement } from 'react';
import { Hunt } from '../hunt/Hunt.js';
import { Copy } from '../links/Copy.js';
import { browserShelf } from '../storage/Shelf.js';
import { formatDate, today } from '../ui/calendar.js';
import { Button } from '../ui/controls.js';
import { dailyGame, dateToPlay, resultText, streakOn } from './daily.js';

function subscribeToClock(listener: () => void): () => void {
  const timer = setInterval(listener, 5000);
  return () => clearInterval(timer);
}

/** The day's fleet. A game keeps its own date through midnight, and the new day is offered beside it. */
export default function DailyScreen(): ReactElement {
  const now = useSyncExternalStore(subscribeToClock, today);
  const streak = useSyncExternalStore(browserShelf.subscribe, () => streakOn(now));
  const [date, setDate] = useState(() => dateToPlay(now));
  const game = useMemo(() => dailyGame(date), [date]);
  return (
    <Hunt
      key={date}
      game={game}
      title="Daily fleet"
      caption={formatDate(date)}
      figures={{ Streak: streak }}
      note={
        date === now ? (
          'Everyone hunts the same fleet today: one try, and no hints. Par is the Admiral’s score. A new fleet comes at midnight.'
        ) : (
          <>
            This game counts for {formatDate(date)}.{' '}
            <Button onClick={() => setDate(now)}>Play today’s fleet</Button>
          </>
        )
      }
      onceSunk={({ shots, par }) => (
        <Copy
          primary
          label="Copy result"
          title="Your result"
          note="It gives nothing of the fleet away"
          text={() => resultText(date, shots, par, streak)}
        />
      )}
    />
  );
}
