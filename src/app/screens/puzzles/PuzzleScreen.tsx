import type { GenerateOptions, Grade, Puzzle } from 'battleships/puzzle';
import { useState, type ReactElement } from 'react';
import { Redirect, useLocation } from 'wouter';
import { refusalOf } from '../../../domain/internal.js';
import { PuzzleChoice, type PuzzleOptions } from '../../features/puzzles/PuzzleChoice.js';
import { addressOf, Copy } from '../../features/sharing/Copy.js';
import { Opened } from '../../features/sharing/Opened.js';
import { today } from '../../model/calendar.js';
import { forSharing } from '../../services/links/code.js';
import { decodePuzzle, encodePuzzle } from '../../services/links/puzzleLink.js';
import { lastPuzzleFormat } from '../../services/storage/puzzles.js';
import type { Ask } from '../../services/worker/ask.js';
import { useAnswer, type Question } from '../../services/worker/useAnswer.js';
import { DeadEnd } from '../../shell/DeadEnd.js';
import { Page } from '../../shell/Page.js';
import { Alarm, Button, LinkButton, Row } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { OpenPuzzles } from './OpenPuzzles.js';
import { Solving } from './Solving.js';
import { Unfinished } from './Unfinished.js';

/** From Sunday. The week grows harder, as a newspaper's does. */
const GRADE_BY_WEEKDAY: Grade[] = ['expert', 'easy', 'easy', 'medium', 'medium', 'hard', 'hard'];

const routeTo = (puzzle: Puzzle): string => `/puzzles/${encodePuzzle(puzzle)}`;
const makeRoute = async (ask: Ask, options: GenerateOptions): Promise<string> =>
  routeTo((await ask('makePuzzles', [options]))[0]!.puzzle);
const firstRoute = (ask: Ask): Promise<string> => makeRoute(ask, { rows: 8, cols: 8, grade: 'easy' });

function todaysRoute(ask: Ask): Promise<string> {
  const date = today();
  return makeRoute(ask, {
    rows: 10,
    cols: 10,
    grade: GRADE_BY_WEEKDAY[new Date(date).getUTCDay()]!,
    seed: `puzzle of ${date}`,
  });
}

let lastOptions: PuzzleOptions = { rows: 10, cols: 10, grade: 'medium' };
const rememberOptions = (options: PuzzleOptions): PuzzleOptions => (lastOptions = options);

/** The ways on from one puzzle to another. Progress on each is kept, so none of them needs a warning. */
function OtherPuzzles({ code }: { code: string }): ReactElement {
  const [, navigate] = useLocation();
  const [dialog, setDialog] = useState<'new' | 'open' | null>(null);
  const [options, setOptions] = useState(lastOptions);
  const [request, setRequest] = useState<{ make: Question<string> }>();
  const { value: route, problem } = useAnswer(request?.make ?? null);
  const close = (): void => setDialog(null);
  const isMaking = !!request && !route && !problem;
  function make(question: Question<string>): void {
    if (!isMaking) setRequest({ make: question });
  }
  const isHere = route === `/puzzles/${code}`;
  return (
    <>
      {route && !isHere && <Redirect to={route} />}
      <Row>
        <Button onClick={() => setDialog('new')}>New puzzle</Button>
        <Button onClick={() => make((ask) => todaysRoute(ask))}>Today’s puzzle</Button>
        <Button onClick={() => setDialog('open')}>Open a file</Button>
        <Unfinished except={code} />
        <Copy
          label="Copy link"
          title="A link to this puzzle"
          note="It holds the puzzle, and none of your marks"
          text={() => addressOf(`/puzzles/${forSharing('puzzle', code)}`)}
        />
        <LinkButton href="/booklet">Print a booklet</LinkButton>
      </Row>
      {(problem || isHere) && <Alarm role="alert">{problem ?? 'This is today’s puzzle.'}</Alarm>}
      {dialog === 'new' && (
        <Dialog title="New puzzle" onClose={close}>
          <PuzzleChoice options={options} onChange={(next) => setOptions(rememberOptions(next))} />
          <Button $primary onClick={() => make((ask) => makeRoute(ask, options).finally(close))}>
            {isMaking ? 'Making it…' : 'Make it'}
          </Button>
        </Dialog>
      )}
      {dialog === 'open' && (
        <OpenPuzzles
          onClose={close}
          onOpen={(puzzle) => {
            close();
            navigate(routeTo(puzzle));
          }}
        />
      )}
    </>
  );
}

/** Goes on to the puzzle last opened, or to an easy one for a newcomer. */
function Arrival(): ReactElement {
  const last = lastPuzzleFormat.read('last-puzzle')?.code;
  const known = last && !refusalOf(() => decodePuzzle(last)) ? `/puzzles/${last}` : undefined;
  const { value: route = known, problem } = useAnswer(known ? null : firstRoute);
  if (problem) return <DeadEnd title="No puzzle could be made">{problem}</DeadEnd>;
  return route ? <Redirect to={route} replace /> : <Page title="Puzzle" />;
}

/** The Puzzles screen. Every puzzle has its own address, which is also its link. */
export default function PuzzleScreen({ params: { code } }: { params: { code?: string } }): ReactElement {
  const todays = useAnswer(code ? todaysRoute : null).value;
  if (!code) return <Arrival />;
  return (
    <Opened code={code} decode={decodePuzzle}>
      {(puzzle) => {
        // Progress is stored under the plain code, whichever form of the link was opened.
        const plain = encodePuzzle(puzzle);
        return (
          <Solving puzzle={puzzle} code={plain} isTodays={todays === `/puzzles/${plain}`}>
            <OtherPuzzles code={plain} />
          </Solving>
        );
      }}
    </Opened>
  );
}
