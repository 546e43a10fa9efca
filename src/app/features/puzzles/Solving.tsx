import type { Puzzle } from 'battleships/puzzle';
import {
  useCallback,
  useEffect,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { sizeOf } from '../../../puzzle/internal.js';
import { formatDate } from '../../model/calendar.js';
import { capitalised, formatTime } from '../../model/words.js';
import { openPuzzle } from '../../play/openPuzzle.js';
import { changeSettings, useSettings } from '../../services/storage/settings.js';
import type { Ask } from '../../services/worker/ask.js';
import type { Appraisal } from '../../services/worker/tasks.js';
import { useAnswer } from '../../services/worker/useAnswer.js';
import { Page } from '../../shell/Page.js';
import { BoardWithPanel } from '../../ui/BoardWithPanel.js';
import { Button, Caption, Card, HeadingRow, Note, Row, Spoken, Stack } from '../../ui/controls.js';
import { COMPACT, useCompact } from '../../ui/media.js';
import { Progress } from '../../ui/Progress.js';
import { describeChange } from './describeChange.js';
import { Legend } from './Legend.js';
import { PuzzleBoard } from './PuzzleBoard.js';
import { PuzzleEnding } from './PuzzleEnding.js';
import { PuzzleFleet } from './PuzzleFleet.js';
import { PuzzleTools } from './PuzzleTools.js';
import { usePuzzleHelp } from './usePuzzleHelp.js';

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

const HOW_TO_PLAY =
  'Each tally counts the ship squares in its line. Choose a square for water, and again for ship, or right-click it. Drag to copy a mark along a line, and choose a tally to fill its line with water. Keys: W, S and Delete.';

function describe({ grade, solutions, gaveUp }: Appraisal): [title: string, note?: string] {
  if (grade) return [capitalised(grade)];
  if (solutions > 1) return ['Ambiguous', 'This puzzle has several solutions. Any of them will do.'];
  if (gaveUp) return ['Ungraded', 'The solver gave up on this puzzle, which may have no solution or many.'];
  return solutions === 1
    ? ['Ungraded', 'It has one solution, but deduction alone does not reach it.']
    : ['Unsolvable', 'This puzzle has no solution.'];
}

type SolvingProps = {
  puzzle: Puzzle;
  code: string;
  /** The date whose puzzle it is. */
  daily?: string;
  /** The button that leads on, once it is solved. */
  next: ReactNode;
  children: ReactNode;
};

/** A puzzle being solved. The children are the ways on to other puzzles. */
export function Solving({ puzzle, code, daily, next, children }: SolvingProps): ReactElement {
  const [{ attempt, start }] = useState(() => openPuzzle(puzzle, code, daily));
  const { sheet } = attempt;
  const { seconds, isRepeat } = useSyncExternalStore(attempt.subscribe, attempt.getSnapshot);
  const snapshot = useSyncExternalStore(sheet.subscribe, sheet.getSnapshot);
  const { marks, fault, solved } = snapshot;
  const { rows, cols } = sizeOf(puzzle);
  const compact = useCompact();
  const zoomed = useSettings().puzzleZoom && compact && Math.max(rows, cols) > 10;
  const [heard, setHeard] = useState({ snapshot, words: '', count: 0 });
  if (heard.snapshot !== snapshot)
    setHeard({ snapshot, words: describeChange(heard.snapshot, snapshot), count: heard.count + 1 });

  const appraisal = useAnswer(useCallback((ask: Ask) => ask('appraisePuzzle', puzzle), [puzzle])).value;
  const [title, warning] = appraisal ? describe(appraisal) : ['Puzzle'];
  const grade = appraisal?.grade ?? undefined;
  useEffect(() => start(grade), [start, grade]);

  const help = usePuzzleHelp(attempt, marks);
  const { hint, problem, isAsking, isThinking } = help;
  const [heading, words] = solved
    ? []
    : isAsking
      ? [hint?.technique, hint?.sentence ?? problem ?? 'Thinking…']
      : [fault && 'Not quite', fault];

  const heads = (
    <HeadingRow>
      <h1>
        {daily && `${formatDate(daily).replace(/ \d+$/, '')}: `}
        {title}, {rows}×{cols}
      </h1>
      <Caption role="timer" aria-label="Time" style={{ fontSize: 16 }}>
        {formatTime(seconds)}
      </Caption>
    </HeadingRow>
  );

  return (
    <Page title="Puzzle" headed>
      <BoardWithPanel $spare={100}>
        <PuzzleBoard sheet={sheet} snapshot={snapshot} hint={hint} zoomed={zoomed} />
        <Panel>
          {!compact && heads}
          {solved && <PuzzleEnding code={code} againIn={isRepeat ? seconds : undefined} next={next} />}
          <HeadingRow style={{ alignItems: 'center' }}>
            <PuzzleFleet lengths={puzzle.fleet} missing={snapshot.missing} />
            {compact && Math.max(rows, cols) > 10 && (
              <Button aria-pressed={zoomed} onClick={() => changeSettings({ puzzleZoom: !zoomed })}>
                Zoom
              </Button>
            )}
          </HeadingRow>
          <PuzzleTools sheet={sheet} snapshot={snapshot} help={help} />
          <div role="status">
            {solved && <Spoken>Solved in {formatTime(seconds)}</Spoken>}
            {words && (
              <Card $gap={4}>
                {heading && <h2>{heading}</h2>}
                <p>{words}</p>
                {isThinking && <Progress label="Searching" />}
              </Card>
            )}
          </div>
          <Legend style={{ fontSize: compact ? 13 : 15 }} />
          {compact && heads}
          <Spoken aria-live="polite">
            <span key={heard.count}>{heard.words}</span>
          </Spoken>
          {warning && <strong>{warning}</strong>}
          {!solved && <Note>{HOW_TO_PLAY}</Note>}
          <Row>
            <Button onClick={() => sheet.restart()}>Restart</Button>
            {children}
          </Row>
        </Panel>
      </BoardWithPanel>
    </Page>
  );
}
