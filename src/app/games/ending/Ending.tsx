import type { PlayerSnapshot } from 'battleships';
import { useCallback, useLayoutEffect, useState, type ReactElement, type ReactNode } from 'react';
import { movesAt } from '../../../domain/views/moves.js';
import { t } from '../../../languages/current.js';
import { Note, Spoken } from '../../../ui/controls.js';
import { LinkButton } from '../../controls/controls.js';
import { Figures } from '../../controls/Figures.js';
import { formatShare } from '../../support/numbers.js';
import type { Ask } from '../../worker/ask.js';
import { useAnswer } from '../../worker/useAnswer.js';
import { replay, type SavedGame } from '../game.js';
import { Copy } from '../links/Copy.js';
import { describeLesson } from '../mistakes.js';
import { MODES } from '../modes.js';
import { formerIds } from '../storage/formerIds.js';
import { countedResults, isSpareBranch, noteReview } from '../storage/games.js';
import { EndingCard } from './EndingCard.js';
import { RankChange } from './RankChange.js';
import { shareText, verdictOf } from './verdict.js';

type EndingProps = {
  /** The game as it was saved, once it was over. */
  game: SavedGame;
  /** What the player saw then or, of two on one device, the winner. */
  end: PlayerSnapshot;
  isMain?: boolean;
  /** The button that leads on. Any that follow it stand beside Review and Share. */
  next?: ReactNode;
  figures?: Record<string, ReactNode>;
  /** Replaces the first lines of the result to share. */
  lines?: readonly string[];
  /** More to say, and more buttons. */
  children?: ReactNode;
  more?: ReactNode;
};

/** How a game went, in every mode: the verdict, the player's skill, one thing to work on, and the next step. */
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
  const hasMoved = movesAt(end.enemy).length > 0;
  const side = MODES[ended.mode].isShared && !ended.result!.won ? 'enemy' : 'me';
  const grade = useAnswer(useCallback((ask: Ask) => ask('grade', ended, side), [ended, side])).value;

  useLayoutEffect(() => grade && noteReview(game.id, grade), [grade, game.id]);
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
      <Figures
        figures={{
          ...figures,
          ...(hasMoved && { [t('Skill')]: grade && formatShare(grade.accuracy) }),
          ...verdict.figures,
        }}
      />
      {hasMoved && (
        <>
          <Note>{t('Skill is how well you aimed, luck aside.')}</Note>
          <p aria-live="polite" style={{ minHeight: '2.6em' }}>
            {grade && (
              <>
                <Spoken>{t('Skill: {share}', { share: formatShare(grade.accuracy) })}.&nbsp;</Spoken>
                <span>{lesson ? describeLesson(lesson) : t('No mistake to work on.')}</span>
              </>
            )}
          </p>
        </>
      )}
    </EndingCard>
  );
}
