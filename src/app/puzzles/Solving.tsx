import type { Puzzle } from 'battleships/puzzle';
import {
  useCallback,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { locale, t } from '../../languages/current.js';
import { sizeOf } from '../../puzzle/puzzle.js';
import type { Solve } from '../../puzzle/PuzzleAttempt.js';
import type { PuzzleSheet } from '../../puzzle/PuzzleSheet.js';
import { Button, Caption, HeadingRow, Note, Row, Stack } from '../../ui/controls.js';
import { describeAppraisal } from '../../ui/puzzle/describeAppraisal.js';
import { HOW_TO_PLAY, Legend } from '../../ui/puzzle/Legend.js';
import { PuzzleBoard } from '../../ui/puzzle/PuzzleBoard.js';
import { PuzzleFleet } from '../../ui/puzzle/PuzzleFleet.js';
import { PuzzleStatus } from '../../ui/puzzle/PuzzleStatus.js';
import { PuzzleTools, undoByKey } from '../../ui/puzzle/PuzzleTools.js';
import { usePuzzleHelp } from '../../ui/puzzle/usePuzzleHelp.js';
import { formatTime } from '../../ui/words.js';
import { BoardWithPanel } from '../controls/BoardWithPanel.js';
import { COMPACT, useCompact } from '../controls/media.js';
import { Page } from '../shell/Page.js';
import { changeSettings, useSettings } from '../storage/settings.js';
import { askFor, type Ask } from '../worker/ask.js';
import { useAnswer } from '../worker/useAnswer.js';
import { openPuzzle } from './openPuzzle.js';
import { PuzzleEnding } from './PuzzleEnding.js';
import { SharePuzzle } from './SharePuzzle.js';

const Panel = styled(Stack)`
  gap: 14px;

  h1 {
    font-size: clamp(24px, 2.5vw, 42px);
  }

  @media ${COMPACT} {
    gap: 8px;

    h1 {
      font-size: 20px;
    }
  }
`;

const dayAndMonth = (date: string): string =>
  new Date(date).toLocaleDateString(locale(), { day: 'numeric', month: 'long', timeZone: 'UTC' });

type SolvingProps = {
  puzzle: Puzzle;
  code: string;
  /** The date whose puzzle it is. */
  daily?: string;
  /** The button that leads on, once it is solved. */
  next?: ReactNode;
  /** Its heading, in place of its grade and size. */
  name?: string;
  /** Takes the place of the usual ending. */
  ending?(solve: Solve): ReactNode;
  /** Subscribes to the marks, and returns the function that unsubscribes. */
  watch?(sheet: PuzzleSheet): () => void;
  children: ReactNode;
};

/** A puzzle being solved. The children are the ways on to other puzzles. */
export function Solving({
  puzzle,
  code,
  daily,
  next,
  name,
  ending,
  watch,
  children,
}: SolvingProps): ReactElement {
  const [{ attempt, start }] = useState(() => openPuzzle(puzzle, code, daily));
  const { sheet } = attempt;
  const { seconds, isRepeat, solve } = useSyncExternalStore(attempt.subscribe, attempt.getSnapshot);
  const snapshot = useSyncExternalStore(sheet.subscribe, sheet.getSnapshot);
  const { marks, solved } = snapshot;
  const { rows, cols } = sizeOf(puzzle);
  const compact = useCompact();
  const zoomed = useSettings().puzzleZoom && compact && Math.max(rows, cols) > 10;

  const appraisal = useAnswer(useCallback((ask: Ask) => ask('appraisePuzzle', puzzle), [puzzle])).value;
  const [title, warning] = appraisal ? describeAppraisal(appraisal) : [t('Puzzle')];
  const grade = appraisal?.grade ?? undefined;
  useEffect(() => start(grade), [start, grade]);

  useEffect(() => watch?.(sheet), [watch, sheet]);

  const help = usePuzzleHelp(attempt, marks, {
    hint: (marks, asker) => askFor(asker)('puzzleHint', puzzle, marks),
    check: (marks, asker) => askFor(asker)('checkPuzzle', puzzle, marks),
  });
  // On a small phone a hint's words would begin below the screen.
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (compact && help.hint) status.current!.scrollIntoView({ block: 'nearest' });
  }, [compact, help.hint]);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): unknown =>
      (event.target as Element).closest('dialog') ?? undoByKey(event, sheet);
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [sheet]);

  const kind = name ?? t('{grade}, {size} // as in: Hard, 10×10', { grade: title, size: `${rows}×${cols}` });
  const heads = (
    <HeadingRow>
      <h1>
        {daily
          ? t('{date}: {kind} // as in: 12 March: Hard, 10×10', { date: dayAndMonth(daily), kind })
          : kind}
      </h1>
      <Caption role="timer" aria-label={t('Time')} style={{ fontSize: 16 }}>
        {formatTime(seconds)}
      </Caption>
    </HeadingRow>
  );

  return (
    <Page title={t('Puzzle')} headed>
      <BoardWithPanel $spare={100}>
        <PuzzleBoard sheet={sheet} snapshot={snapshot} hint={help.hint} zoomed={zoomed} />
        <Panel>
          {!compact && heads}
          {solved && solve && ending?.(solve)}
          {solved && !ending && (
            <PuzzleEnding puzzle={puzzle} code={code} againIn={isRepeat ? seconds : undefined} next={next} />
          )}
          <HeadingRow style={{ alignItems: 'center' }}>
            <PuzzleFleet lengths={puzzle.fleet} missing={snapshot.missing} compact={compact} />
            {compact && Math.max(rows, cols) > 10 && (
              <Button aria-pressed={zoomed} onClick={() => changeSettings({ puzzleZoom: !zoomed })}>
                {t('Zoom')}
              </Button>
            )}
          </HeadingRow>
          <PuzzleTools sheet={sheet} snapshot={snapshot} help={help} />
          <div ref={status}>
            <PuzzleStatus snapshot={snapshot} help={help} seconds={seconds} />
          </div>
          <Legend style={{ fontSize: compact ? 13 : 15 }} />
          {compact && heads}
          {warning && <strong>{warning}</strong>}
          {!solved && <Note>{t(HOW_TO_PLAY)}</Note>}
          <Row>
            <Button onClick={() => sheet.restart()}>{t('Restart')}</Button>
            <SharePuzzle puzzle={puzzle} />
            {children}
          </Row>
        </Panel>
      </BoardWithPanel>
    </Page>
  );
}
