import { useCallback, useState, type ReactElement } from 'react';
import { t } from '../../../languages/current.js';
import { DailyBar } from '../../features/daily/DailyBar.js';
import { Solving } from '../../features/puzzles/Solving.js';
import { today } from '../../../widgets/today.js';
import { dateToPlay, mayOpen } from '../../model/streak.js';
import { dailyPuzzleOptions } from '../../../widgets/puzzle/dailyPuzzleOptions.js';
import { puzzleTries } from '../../play/dailyPuzzle.js';
import { encodePuzzle } from '../../../puzzle/formats/siteLink.js';
import type { Ask } from '../../services/worker/ask.js';
import { useAnswer } from '../../services/worker/useAnswer.js';
import { DeadEnd } from '../../shell/DeadEnd.js';
import { Page } from '../../shell/Page.js';
import { LinkButton } from '../../ui/controls.js';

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
