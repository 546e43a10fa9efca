import { useCallback, useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { encodePuzzle } from '../../puzzle/formats/siteLink.js';
import { dailyPuzzleOptions } from '../../ui/puzzle/dailyPuzzleOptions.js';
import { today } from '../../ui/today.js';
import { LinkButton } from '../controls/controls.js';
import { dateToPlay, mayOpen } from '../games/streak.js';
import { puzzleTries } from '../puzzles/dailyPuzzle.js';
import { Solving } from '../puzzles/Solving.js';
import { DeadEnd } from '../shell/DeadEnd.js';
import { Page } from '../shell/Page.js';
import type { Ask } from '../worker/ask.js';
import { useAnswer } from '../worker/useAnswer.js';
import { DailyBar } from './DailyBar.js';

/** The puzzle of the date in the address, or else the day's. */
export default function DailyPuzzleScreen({ params }: { params: { date?: string } }): ReactElement {
  const [date] = useState(() => params.date ?? dateToPlay(puzzleTries(), today()));
  const [exists] = useState(() => mayOpen(puzzleTries(), date, today()));
  const make = useCallback(
    async (ask: Ask) => (await ask('makePuzzles', [dailyPuzzleOptions(date)]))[0]!.puzzle,
    [date],
  );
  const { value: puzzle, problem } = useAnswer(exists ? make : null);
  if (!exists || problem)
    return (
      <DeadEnd title={t('No such puzzle')}>
        {problem ?? t('That is not a date, or its day has yet to come.')}
      </DeadEnd>
    );
  if (!puzzle) return <Page title={t('Loading')} />;
  return (
    <Solving
      puzzle={puzzle}
      code={encodePuzzle(puzzle)}
      daily={date}
      next={
        <LinkButton href="/puzzles" $primary>
          {t('More puzzles')}
        </LinkButton>
      }
    >
      <DailyBar showing="puzzle" />
    </Solving>
  );
}
