import { useCallback, useEffect, useRef, useState, useSyncExternalStore, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import { sizeOf } from '../../puzzle/puzzle.js';
import type { PuzzleAttempt } from '../../puzzle/PuzzleAttempt.js';
import { focusBoard } from '../../ui/BoardFrame.js';
import { Button, Caption, Card, HeadingRow, Note, Row, Stack } from '../../ui/controls.js';
import { describeAppraisal, GRADE_TITLES } from '../../ui/puzzle/describeAppraisal.js';
import { HOW_TO_PLAY, Legend } from '../../ui/puzzle/Legend.js';
import { PuzzleBoard } from '../../ui/puzzle/PuzzleBoard.js';
import { PuzzleFleet } from '../../ui/puzzle/PuzzleFleet.js';
import { PuzzleStatus } from '../../ui/puzzle/PuzzleStatus.js';
import type { PUZZLE_TASKS } from '../../ui/puzzle/puzzleTasks.js';
import { PuzzleTools, undoByKey } from '../../ui/puzzle/PuzzleTools.js';
import { usePuzzleHelp } from '../../ui/puzzle/usePuzzleHelp.js';
import type { AskOf } from '../../ui/tasks.js';
import { usePromise } from '../../ui/usePromise.js';
import { formatTime } from '../../ui/words.js';
import { WIDE } from '../Panel.js';
import type { PuzzleSource } from './openPuzzle.js';

const Layout = styled.div.withConfig({ componentId: 'battleships-solving' })`
  display: grid;
  grid-template: 'heading' 'board' 'panel' / minmax(0, 1fr);
  gap: 8px 20px;

  @container ${WIDE} {
    grid-template: 'board heading' auto 'board panel' 1fr / minmax(0, 1fr) minmax(256px, 40%);
  }

  summary {
    padding: 3px 0;
    color: var(--soft);
    font-size: 14px;
    cursor: pointer;
  }
`;

type SolvingProps = {
  attempt: PuzzleAttempt;
  source: PuzzleSource;
  isDaily: boolean;
  ask: AskOf<typeof PUZZLE_TASKS>;
  takesFocus: boolean;
  onAnother?(): void;
};

/** One attempt at a puzzle, from the first mark to the ending. */
export function Solving({
  attempt,
  source,
  isDaily,
  ask,
  takesFocus,
  onAnother,
}: SolvingProps): ReactElement {
  const { sheet } = attempt;
  const { puzzle } = sheet;
  const { seconds, solve, isRepeat } = useSyncExternalStore(attempt.subscribe, attempt.getSnapshot);
  const snapshot = useSyncExternalStore(sheet.subscribe, sheet.getSnapshot);
  const help = usePuzzleHelp(attempt, snapshot.marks, {
    hint: (marks) => ask('puzzleHint', puzzle, marks),
    check: (marks) => ask('checkPuzzle', puzzle, marks),
  });
  const [zoomed, setZoomed] = useState(false);
  const layout = useRef<HTMLDivElement>(null);
  useEffect(() => void (takesFocus && focusBoard(layout.current)), [takesFocus]);

  const appraise = useCallback(() => ask('appraisePuzzle', puzzle), [ask, puzzle]);
  const appraisal = usePromise(source.given ? appraise : null).value;
  const [title, oddity] = appraisal
    ? describeAppraisal(appraisal)
    : [source.options ? t(GRADE_TITLES[source.options.grade]) : t('Puzzle')];
  const { rows, cols } = sizeOf(puzzle);
  const kind = t('{grade}, {size} // as in: Hard, 10×10', { grade: title, size: `${rows}×${cols}` });
  const time = formatTime(seconds);

  return (
    <Layout ref={layout} onKeyDown={(event) => undoByKey(event, sheet)}>
      <HeadingRow style={{ gridArea: 'heading' }}>
        <h2>{isDaily ? t('Today: {kind}', { kind }) : kind}</h2>
        <Caption role="timer" aria-label={t('Time')} style={{ fontSize: 15 }}>
          {time}
        </Caption>
      </HeadingRow>
      <div style={{ gridArea: 'board' }}>
        <PuzzleBoard sheet={sheet} snapshot={snapshot} hint={help.hint} zoomed={zoomed} />
      </div>
      <Stack $gap={8} style={{ gridArea: 'panel' }}>
        <PuzzleFleet lengths={puzzle.fleet} missing={snapshot.missing} compact />
        <PuzzleTools sheet={sheet} snapshot={snapshot} help={help} />
        <PuzzleStatus snapshot={snapshot} help={help} seconds={seconds} />
        {snapshot.solved && (
          <Card $gap={4}>
            <h2>{t('Solved // a puzzle')}</h2>
            <p>
              {isRepeat
                ? t('Again, in {time}. // under Solved', { time })
                : t(
                    'In {time}, with {hints, plural, =0 {no hints} one {# hint} other {# hints}}. // under Solved',
                    { time, hints: solve?.hints ?? 0 },
                  )}
            </p>
          </Card>
        )}
        {[oddity, ...(source.warnings ?? []).map((warning) => t(warning))].map(
          (warning) => warning && <strong key={warning}>{warning}</strong>,
        )}
        <Legend style={{ fontSize: 13 }} />
        <details>
          <summary>{t('How to play')}</summary>
          <Note>{t(HOW_TO_PLAY)}</Note>
        </details>
        <Row>
          {onAnother && (
            <Button $primary={snapshot.solved} onClick={onAnother}>
              {t('New puzzle')}
            </Button>
          )}
          <Button onClick={() => sheet.restart()}>{t('Restart')}</Button>
          {Math.max(rows, cols) > 10 && (
            <Button aria-pressed={zoomed} onClick={() => setZoomed(!zoomed)}>
              {t('Zoom')}
            </Button>
          )}
        </Row>
      </Stack>
    </Layout>
  );
}
