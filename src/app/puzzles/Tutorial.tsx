import { parseCoord, type Coord } from 'battleships';
import type { Puzzle } from 'battleships/puzzle';
import { useState, useSyncExternalStore, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import { phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import type { Hint } from '../../puzzle/advice.js';
import { PuzzleSheet } from '../../puzzle/PuzzleSheet.js';
import { Button, Card, HeadingRow, Row, Stack } from '../../ui/controls.js';
import { Legend } from '../../ui/puzzle/Legend.js';
import { PuzzleBoard } from '../../ui/puzzle/PuzzleBoard.js';
import { PuzzleFleet } from '../../ui/puzzle/PuzzleFleet.js';
import { BoardWithPanel } from '../controls/BoardWithPanel.js';
import { Page } from '../shell/Page.js';

const at = (labels: string): Coord[] => labels.split(' ').map(parseCoord);

const PUZZLE: Puzzle = {
  rowTallies: [3, 1, 1, 1],
  colTallies: [1, 2, 1, 0, 2],
  fleet: [3, 2, 1],
  givens: [
    { at: parseCoord('A1'), piece: 'left' },
    { at: parseCoord('B4'), piece: 'single' },
  ],
};

const STEPS: Hint[] = [
  {
    water: at('D1 D2 D3 D4'),
    ...phrase(
      'Three ships are hidden here. Each tally counts the ship squares in its line. Column D has 0: choose that 0 to fill it with water.',
    ),
  },
  {
    ships: at('B1'),
    ...phrase(
      'The point on A1 is the end of a ship, and ships are straight, so it goes on into B1. Choose B1 twice: once is water, and twice is ship.',
    ),
  },
  {
    water: at('C2 C3 C4'),
    ...phrase(
      'The circle on B4 is a whole ship of one square. Ships never touch, even at a corner, so C2, C3 and C4 are water. Choose each once.',
    ),
  },
  {
    ships: at('C1'),
    ...phrase(
      'Column C needs one ship square, and only C1 is left. Mark it, and you have found the ship of 3.',
    ),
  },
  {
    ships: at('E2 E3'),
    ...phrase(
      'The ship of 2 is left. Column E needs two squares, and rows 2 and 3 need one each. Mark E2 and E3.',
    ),
  },
].map((step, i, all) => ({
  ships: [],
  water: [],
  basis: [],
  wrong: [],
  title: phrase('Step {step} of {steps}', { step: i + 1, steps: all.length }),
  ...step,
}));

const ROOM_FOR_THE_LEGEND = { '--upright-room': 'max(200px, 100dvh - 440px)' } as CSSProperties;

/** A tiny puzzle that teaches the rules, one step at a time. */
export function Tutorial({ onDone, children }: { onDone(): void; children?: ReactNode }): ReactElement {
  const [sheet] = useState(() => new PuzzleSheet(PUZZLE));
  const snapshot = useSyncExternalStore(sheet.subscribe, sheet.getSnapshot);
  const isDone = ({ ships, water }: Hint): boolean =>
    ships.every((each) => sheet.markAt(each) === 'ship') &&
    water.every((each) => sheet.markAt(each) === 'water');
  const step = snapshot.solved ? undefined : STEPS.find((each) => !isDone(each));
  const lastWords = snapshot.solved
    ? t('That is all there is to it. When you are stuck, Hint explains the next step.')
    : t('Nearly: some other square is marked as ship. Choose it again to clear it.');
  return (
    <Page title={t('Puzzle')} headed>
      <BoardWithPanel $spare={100} style={ROOM_FOR_THE_LEGEND}>
        <PuzzleBoard sheet={sheet} snapshot={snapshot} hint={step} zoomed={false} />
        <Stack>
          <HeadingRow>
            <h1 style={{ fontSize: 'clamp(20px, 3vw, 42px)' }}>{t('Your first puzzle')}</h1>
            <Button $primary={snapshot.solved} onClick={onDone}>
              {snapshot.solved ? t('Play a real one') : t('Skip // the tutorial')}
            </Button>
          </HeadingRow>
          <Card role="status" $gap={4}>
            <h2>{step ? t(step.title) : snapshot.solved ? t('Solved // a puzzle') : t('One more thing')}</h2>
            <p>{step ? t(step) : lastWords}</p>
          </Card>
          <PuzzleFleet lengths={PUZZLE.fleet} missing={snapshot.missing} />
          <Legend style={{ fontSize: 14 }} />
          {children && <Row>{children}</Row>}
        </Stack>
      </BoardWithPanel>
    </Page>
  );
}
