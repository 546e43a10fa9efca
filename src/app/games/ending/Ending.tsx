import type { PlayerSnapshot } from 'battleships';
import { useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { t } from '../../../languages/current.js';
import { LinkButton } from '../../controls/controls.js';
import { Figures } from '../../controls/Figures.js';
import { formatShare, signed } from '../../support/numbers.js';
import type { Ask } from '../../worker/ask.js';
import { useAnswer } from '../../worker/useAnswer.js';
import { replay, type SavedGame } from '../game.js';
import { Copy } from '../links/Copy.js';
import { describeLesson } from '../mistakes.js';
import { MODES } from '../modes.js';
import { formerIds } from '../storage/formerIds.js';
import { countedResults, isSpareBranch, noteReview } from '../storage/games.js';
import { EndingCard } from './EndingCard.js';
import { RaceChart } from './RaceChart.js';
import { RankChange } from './RankChange.js';
import { scoredSteps } from './scoredSteps.js';
import { shareText, verdictOf } from './verdict.js';

type EndingProps = {
  /** The game as it was saved, once it was over. */
  game: SavedGame;
  /** What the player saw then or, of two on one device, the winner. */
  end: PlayerSnapshot;
  isMain?: boolean;
  /** The button that leads on, such as Rematch. */
  next?: ReactNode;
  figures?: Record<string, ReactNode>;
  /** Replaces the first lines of the result to share. */
  lines?: readonly string[];
  /** More to say, and more buttons. */
  children?: ReactNode;
  more?: ReactNode;
};

/** How a game went, in every mode: the verdict, the race, skill and luck, and one thing to work on. */
export function Ending({
  game,
  end,
  isMain,
  next,
  figures,
  lines,
  children,
  more,
}: EndingProps): ReactElement {
  const [ended] = useState(game);
  const [counted] = useState(countedResults);
  const [isSpare] = useState(() => isSpareBranch(ended));
  const verdict = verdictOf(ended, replay(ended), counted, formerIds());
  const steps = scoredSteps(end.enemy);
  const side = MODES[ended.mode].isShared && !ended.result!.won ? 'enemy' : 'me';
  const grade = useAnswer(useCallback((ask: Ask) => ask('grade', ended, side), [ended, side])).value;

  useEffect(() => grade && noteReview(game.id, grade), [grade, game.id]);
  const [lesson] = grade?.lessons ?? [];

  return (
    <EndingCard
      {...verdict}
      isMain={isMain}
      buttons={
        <>
          {next}
          <LinkButton href={`/review/${game.id}`}>{t('Review // noun: the analysis of a game')}</LinkButton>
          <Copy
            label={t('Share // verb')}
            title={t('Your result')}
            note={t('It gives nothing of the fleet away')}
            text={() => shareText(lines ?? verdict.lines, end.enemy, grade?.accuracy)}
          />
          {more}
        </>
      }
    >
      {children}
      {isSpare && <p>{t('Another try at this game ended first, so this one does not count.')}</p>}
      <RankChange id={game.id} />
      <RaceChart
        rules={end.enemy.rules}
        sides={verdict.sides.map((name, i) => ({ name, steps: i === 0 ? steps : scoredSteps(end.own) }))}
      />
      <Figures
        figures={{
          ...figures,
          ...(steps.length > 0 && {
            [t('Accuracy')]: grade && formatShare(grade.accuracy),
            [t('Luck, in hits')]: grade && signed(grade.luck, 1),
          }),
          ...verdict.figures,
        }}
      />
      <p style={{ minHeight: '2.6em' }}>
        {lesson && describeLesson(lesson)}
        {grade && !lesson && steps.length > 0 && t('No mistake to work on.')}
      </p>
    </EndingCard>
  );
}
