import type { Puzzle } from 'battleships/puzzle';
import { useLayoutEffect, useState, type ReactElement } from 'react';
import { Redirect, useLocation } from 'wouter';
import { refusalOf } from '../../domain/support/errors.js';
import { t } from '../../languages/current.js';
import { formatPuzzLink } from '../../puzzle/formats/puzzLink.js';
import { decodePuzzle, encodePuzzle } from '../../puzzle/formats/siteLink.js';
import { forSharing } from '../../text/linkCode.js';
import { Button } from '../../ui/controls.js';
import { LinkButton } from '../controls/controls.js';
import { addressOf, Copy } from '../games/links/Copy.js';
import { Opened } from '../games/links/Opened.js';
import { DeadEnd } from '../shell/DeadEnd.js';
import { Page } from '../shell/Page.js';
import { lastPuzzle } from '../storage/bookmarks.js';
import type { Ask } from '../worker/ask.js';
import { useAnswer } from '../worker/useAnswer.js';
import { makeRoute, NewPuzzle, routeTo } from './NewPuzzle.js';
import { OpenPuzzles } from './OpenPuzzles.js';
import { puzzles } from './puzzles.js';
import { Solving } from './Solving.js';
import { Tutorial } from './Tutorial.js';
import { Unfinished } from './Unfinished.js';

const firstRoute = (ask: Ask): Promise<string> => makeRoute(ask, { rows: 8, cols: 8, grade: 'easy' });

/** The ways on to another puzzle. Progress on each is kept, so none of them needs a warning. */
function OtherPuzzles({ except }: { except?: string }): ReactElement {
  const [, navigate] = useLocation();
  const [isOpening, setOpening] = useState(false);
  return (
    <>
      <NewPuzzle />
      <LinkButton href="/daily/puzzle">{t('Today’s puzzle')}</LinkButton>
      <Button onClick={() => setOpening(true)}>{t('Open a file')}</Button>
      <Unfinished except={except} />
      <LinkButton href="/booklet">{t('Print a booklet')}</LinkButton>
      {isOpening && (
        <OpenPuzzles
          onClose={() => setOpening(false)}
          onOpen={(puzzle) => (setOpening(false), navigate(routeTo(puzzle)))}
        />
      )}
    </>
  );
}

/** Goes on to the puzzle last opened. A newcomer is taught first, and then given an easy one. */
function Arrival({ isLearning }: { isLearning: boolean }): ReactElement {
  const last = lastPuzzle.latest()?.code;
  // Whoever has just been taught wants something to solve.
  const isSpent = last && isLearning && puzzles.get(last)?.solve;
  const known = last && !isSpent && !refusalOf(() => decodePuzzle(last)) ? `/puzzles/${last}` : undefined;
  const [isTaught, setTaught] = useState(!!last && !isLearning);
  const { value: route = known, problem } = useAnswer(known || !isTaught ? null : firstRoute);
  if (!isTaught)
    return (
      <Tutorial onDone={() => setTaught(true)}>
        <OtherPuzzles />
      </Tutorial>
    );
  if (problem) return <DeadEnd title={t('No puzzle could be made')}>{problem}</DeadEnd>;
  return route ? <Redirect to={route} replace /> : <Page title={t('Puzzle')} />;
}

function OpenedPuzzle({ puzzle }: { puzzle: Puzzle }): ReactElement {
  // Progress is stored under the plain code, whichever form of the link was opened.
  const code = encodePuzzle(puzzle);
  useLayoutEffect(() => lastPuzzle.note({ code }), [code]);
  return (
    <Solving puzzle={puzzle} code={code} next={<NewPuzzle label={t('Another // puzzle')} primary />}>
      <OtherPuzzles except={code} />
      <Copy
        label={t('Copy link')}
        title={t('A link to this puzzle')}
        note={t('It holds the puzzle, and none of your marks')}
        text={() => addressOf(`/puzzles/${forSharing('puzzle', code)}`)}
      />
      {!refusalOf(() => formatPuzzLink(puzzle)) && (
        <Copy
          label={t('For puzz.link')}
          title={t('This puzzle at puzz.link')}
          note={t('An address that other solvers know')}
          text={() => formatPuzzLink(puzzle)}
        />
      )}
    </Solving>
  );
}

/** The Puzzles screen. Every puzzle has its own address, which is also its link. */
export default function PuzzleScreen({ params: { code } }: { params: { code?: string } }): ReactElement {
  if (!code || code === 'learn') return <Arrival isLearning={!!code} />;
  return (
    <Opened code={code} decode={decodePuzzle}>
      {(puzzle) => <OpenedPuzzle puzzle={puzzle} />}
    </Opened>
  );
}
