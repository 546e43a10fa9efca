import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { encodePuzzle } from '../../puzzle/formats/siteLink.js';
import { sizeOf } from '../../puzzle/puzzle.js';
import type { Solve } from '../../puzzle/PuzzleAttempt.js';
import type { PuzzleSheet } from '../../puzzle/PuzzleSheet.js';
import { Button } from '../../ui/controls.js';
import { formatTime } from '../../ui/words.js';
import { puzzles } from '../puzzles/puzzles.js';
import { Solving } from '../puzzles/Solving.js';
import { Tutorial } from '../puzzles/Tutorial.js';
import { DeadEnd } from '../shell/DeadEnd.js';
import { Page } from '../shell/Page.js';
import type { Ask } from '../worker/ask.js';
import { useAnswer } from '../worker/useAnswer.js';
import { goalsOf } from './goals.js';
import type { PuzzleMission } from './mission.js';
import { MissionEnding } from './MissionEnding.js';
import { raiseStanding, standingOf } from './progress.js';
import { awardForPuzzle, isSlip } from './stars.js';

type Try = { mission: PuzzleMission; number: number };

function PuzzleSolved({
  mission,
  number,
  solve: { seconds, hints = 0 },
}: Try & { solve: Solve }): ReactElement {
  const award = awardForPuzzle(hints, standingOf(mission).slippedIn >= number);
  const { stars } = award;
  useEffect(
    () => raiseStanding(mission, { stars, isPassed: true, solves: number }),
    [mission, stars, number],
  );
  const rest = t(
    'in {time}{hints, plural, =0 {} one {, with # hint} other {, with # hints}}. // under Solved',
    {
      time: formatTime(seconds),
      hints,
    },
  );
  return (
    <MissionEnding mission={mission} award={award} headline={[t('Solved // a puzzle'), rest]}>
      <p>
        {stars === 3
          ? t('That earns every star.')
          : t('The next star: {goal}', { goal: goalsOf(mission)[stars]! })}
      </p>
    </MissionEnding>
  );
}

/** A try at a puzzle. Its number makes the puzzle, so it is the same after a reload and new after a solve. */
export function MissionPuzzle({ mission, number }: Try): ReactElement {
  // Whoever has never tried a puzzle is taught first, without leaving the Voyage.
  const [isLearning, setLearning] = useState(() => puzzles.all().length === 0);
  const make = useCallback(
    async (ask: Ask) => {
      const { id, side, grade } = mission;
      return (await ask('makePuzzles', [{ rows: side, cols: side, grade, seed: `${id} ${number}` }]))[0]!;
    },
    [mission, number],
  );
  const { value: made, problem } = useAnswer(make);
  const watchForSlips = useCallback(
    (sheet: PuzzleSheet) => {
      let before = sheet.getSnapshot();
      return sheet.subscribe(() => {
        const after = sheet.getSnapshot();
        if (isSlip(before, after, made!.solution, sizeOf(sheet.puzzle)))
          raiseStanding(mission, { slippedIn: number });
        before = after;
      });
    },
    [made, mission, number],
  );
  if (isLearning) return <Tutorial onDone={() => setLearning(false)} />;
  if (problem) return <DeadEnd title={t('No puzzle could be made')}>{problem}</DeadEnd>;
  if (!made) return <Page title={t('Loading')} />;
  return (
    <Solving
      puzzle={made.puzzle}
      code={encodePuzzle(made.puzzle)}
      name={t(mission.title)}
      watch={watchForSlips}
      ending={(solve) => <PuzzleSolved mission={mission} number={number} solve={solve} />}
    >
      <Button onClick={() => setLearning(true)}>{t('How to play')}</Button>
    </Solving>
  );
}
