import type { GenerateOptions, Puzzle } from 'battleships/puzzle';
import { useState, type ReactElement } from 'react';
import { Redirect } from 'wouter';
import { t } from '../../languages/current.js';
import { encodePuzzle } from '../../puzzle/formats/siteLink.js';
import { Alarm, Button } from '../../ui/controls.js';
import { Dialog } from '../controls/Dialog.js';
import type { Ask } from '../worker/ask.js';
import { useAnswer, type Question } from '../worker/useAnswer.js';
import { PuzzleChoice, type PuzzleOptions } from './PuzzleChoice.js';

/** The address of a puzzle. */
export function routeTo(puzzle: Puzzle): string {
  return `/puzzles/${encodePuzzle(puzzle)}`;
}

/** Makes a puzzle, and gives its address. */
export async function makeRoute(ask: Ask, options: GenerateOptions): Promise<string> {
  return routeTo((await ask('makePuzzles', [options]))[0]!.puzzle);
}

let lastOptions: PuzzleOptions = { rows: 10, cols: 10, grade: 'medium' };
const rememberOptions = (options: PuzzleOptions): PuzzleOptions => (lastOptions = options);

/** Closing this drops the work. */
function NewPuzzleDialog({ onClose }: { onClose(): void }): ReactElement {
  const [options, setOptions] = useState(lastOptions);
  const [request, setRequest] = useState<{ make: Question<string> }>();
  const { value: route, problem } = useAnswer(request?.make ?? null);
  const isMaking = !!request && !problem;
  return (
    <Dialog title={t('New puzzle')} onClose={onClose}>
      {route && <Redirect to={route} />}
      <PuzzleChoice options={options} onChange={(next) => setOptions(rememberOptions(next))} />
      {problem && <Alarm role="alert">{problem}</Alarm>}
      <Button $primary onClick={() => isMaking || setRequest({ make: (ask) => makeRoute(ask, options) })}>
        {isMaking ? t('Making it… // a puzzle') : t('Make it // a puzzle')}
      </Button>
    </Dialog>
  );
}

/** A button that makes a puzzle of any size and grade. */
export function NewPuzzle({
  label = t('New puzzle'),
  primary,
}: {
  label?: string;
  primary?: boolean;
}): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button $primary={primary} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {open && <NewPuzzleDialog onClose={() => setOpen(false)} />}
    </>
  );
}
