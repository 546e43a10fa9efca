'use client';

import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { loadCatalogue } from '../../languages/loadCatalogue.js';
import { usePageLanguage, type CatalogueLoader } from '../../languages/usePageLanguage.js';
import { PuzzleAttempt } from '../../puzzle/PuzzleAttempt.js';
import { Note } from '../../ui/controls.js';
import { PUZZLE_TASKS } from '../../ui/puzzle/puzzleTasks.js';
import { onPage, type AskOf } from '../../ui/tasks.js';
import { useLatest } from '../../ui/useLatest.js';
import { usePromise } from '../../ui/usePromise.js';
import { answerOf } from '../checks.js';
import { Panel, Problem, type WidgetProps } from '../Panel.js';
import {
  sourceOf,
  startAttempt,
  storedAttempt,
  type PuzzleChoice,
  type PuzzleResult,
  type PuzzleSource,
} from './openPuzzle.js';
import { Solving } from './Solving.js';

/** What `BattleshipsPuzzle` takes. Give a `puzzle`, or `daily`, or a `size` and `grade`, or none of them. */
export type BattleshipsPuzzleProps = WidgetProps &
  PuzzleChoice & {
    /** A puzzle has just been solved for the first time. */
    onSolve?: (result: PuzzleResult) => void;
  };

type PuzzleWidgetProps = BattleshipsPuzzleProps & {
  ask: AskOf<typeof PUZZLE_TASKS>;
  loadCatalogue: CatalogueLoader;
};

const CANNOT_SHOW = phrase('This puzzle cannot be shown');

function Attempts({
  source,
  daily,
  storageKey,
  onSolve,
  ask,
}: PuzzleWidgetProps & { source: PuzzleSource }): ReactElement {
  const { given, options } = source;
  const [first] = useState(() => storedAttempt(source, storageKey) ?? (given && new PuzzleAttempt(given)));
  // Each request is an object of its own, so that asking again makes another puzzle.
  const [request, setRequest] = useState(first ? undefined : options);
  const generate = useCallback(
    async () => new PuzzleAttempt((await ask('generatePuzzle', request!)).puzzle),
    [ask, request],
  );
  const made = usePromise(request ? generate : null);
  const attempt = request ? made.value : first;
  const report = useLatest((result: PuzzleResult) => onSolve?.(result));
  useEffect(
    () => attempt && startAttempt(attempt, source, storageKey, report),
    [attempt, source, storageKey, report],
  );

  if (made.problem) return <Problem title={t(CANNOT_SHOW)}>{made.problem}</Problem>;
  if (!attempt) return <Note style={{ minHeight: 'var(--room)' }}>{t('Making a puzzle…')}</Note>;
  return (
    <Solving
      attempt={attempt}
      source={source}
      isDaily={!!daily}
      ask={ask}
      takesFocus={!!request && request !== options}
      onAnother={options && !daily ? () => setRequest({ ...options }) : undefined}
    />
  );
}

function Chosen(props: PuzzleWidgetProps): ReactElement {
  const [{ value: source, problem }] = useState(() => answerOf(() => sourceOf(props)));
  return source ? (
    <Attempts {...props} source={source} />
  ) : (
    <Problem title={t(CANNOT_SHOW)}>{problem}</Problem>
  );
}

/** `BattleshipsPuzzle`, given a way to run its tasks and to load its translations. A server renders it empty. */
export function PuzzleWidget(props: PuzzleWidgetProps): ReactElement {
  const { puzzle, daily, size, grade, storageKey, className, style } = props;
  const isReady = usePageLanguage(props.loadCatalogue);
  return (
    <Panel label={t('Battleships puzzle')} className={className} style={style}>
      {isReady && <Chosen key={JSON.stringify([puzzle, daily, size, grade, storageKey])} {...props} />}
    </Panel>
  );
}

const ON_PAGE = onPage(PUZZLE_TASKS);

/** A whole solitaire puzzle: marking, undo, hints that explain, a legend and an ending. */
export function BattleshipsPuzzle(props: BattleshipsPuzzleProps): ReactElement {
  return <PuzzleWidget {...props} ask={ON_PAGE} loadCatalogue={loadCatalogue} />;
}
