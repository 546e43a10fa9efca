import { useCallback, useEffect, useState, type ReactElement } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { randomSeed } from '../../../domain/internal.js';
import { Legend } from '../../features/puzzles/Legend.js';
import { PuzzleChoice } from '../../features/puzzles/PuzzleChoice.js';
import { capitalised } from '../../model/words.js';
import { lastBooklet, type BookletOrder } from '../../services/storage/puzzles.js';
import type { Ask } from '../../services/worker/ask.js';
import { useAnswer } from '../../services/worker/useAnswer.js';
import { Page } from '../../shell/Page.js';
import { Alarm, Button, Field, Note, Prose, Row, Stack } from '../../ui/controls.js';
import { Progress } from '../../ui/Progress.js';
import { PrintedPuzzle } from './PrintedPuzzle.js';

const PUZZLES_PER_PAGE = 4;
const ANSWERS_PER_PAGE = 12;

const OnPaper = createGlobalStyle`
  @page { margin: 14mm; }
  @media print { :root:root { background: white; } }
`;

const Layout = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: start;
  gap: 24px 48px;

  & > :first-child {
    flex: 1 1 280px;
    max-width: 420px;
  }

  & > :last-child {
    flex: 2 1 300px;
    max-width: 760px;
  }

  @media print {
    &,
    & > :last-child {
      display: block;
      max-width: none;
    }

    & > :first-child {
      display: none;
    }
  }
`;

/** Shaped to fit both A4 and Letter. */
const Sheet = styled.section<{ $across: number; $down: number }>`
  container-type: size;
  display: grid;
  grid-template: auto repeat(${({ $down }) => $down}, minmax(0, 1fr)) / repeat(
      ${({ $across }) => $across},
      minmax(0, 1fr)
    );
  gap: 2% 6%;
  aspect-ratio: 100 / 130;
  padding: 5%;
  border: 1px solid var(--rule);
  background: white;
  color: black;
  forced-color-adjust: none;

  header {
    grid-column: 1 / -1;
    padding-bottom: 1cqmin;
    border-bottom: 3px double;
    font-size: 2cqmin;
  }

  h2 {
    font-size: 4cqmin;
  }

  figure {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    contain: size;
  }

  figcaption {
    font: 600 2.5cqmin var(--serif);
  }

  figure svg {
    width: 100%;
    height: 100%;
  }

  @media print {
    /* As high as the page, whichever way up that is. */
    aspect-ratio: auto;
    height: 98vh;
    padding: 0;
    border: 0;
    break-inside: avoid;

    & + & {
      break-before: page;
    }
  }
`;

function pagesOf<T>(items: T[], perPage: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / perPage) }, (_, page) =>
    items.slice(page * perPage, (page + 1) * perPage),
  );
}

/** Makes a booklet of puzzles to print, with the answers last. */
export default function BookletScreen(): ReactElement {
  const [order, setOrder] = useState<BookletOrder>(
    () => lastBooklet.latest() ?? { rows: 10, cols: 10, grade: 'medium', count: 8, seed: randomSeed() },
  );
  useEffect(() => lastBooklet.note(order), [order]);
  const { value, problem, progress } = useAnswer(
    useCallback(
      (ask: Ask) =>
        ask(
          'makePuzzles',
          Array.from({ length: order.count }, (_, i) => ({
            ...order,
            seed: `${i} of booklet ${order.seed}`,
          })),
        ),
      [order],
    ),
  );
  const makeNew = (): unknown => (value || problem) && setOrder({ ...order, seed: randomSeed() });
  const numbered = (value ?? []).map((made, i) => ({ ...made, number: i + 1 }));
  return (
    <Page title="Puzzle booklet" headed>
      <OnPaper />
      <Layout>
        <Prose>
          <h1>Puzzle booklet</h1>
          <PuzzleChoice options={order} onChange={(options) => setOrder({ ...order, ...options })} />
          <Field>
            Puzzles
            <select
              value={order.count}
              onChange={(event) => setOrder({ ...order, count: Number(event.target.value) })}
            >
              {[4, 8, 12, 24].map((count) => (
                <option key={count}>{count}</option>
              ))}
            </select>
          </Field>
          <Row>
            <Button onClick={makeNew}>Make new puzzles</Button>
            <Button $primary aria-disabled={!value} onClick={() => value && print()}>
              Print
            </Button>
          </Row>
          <Note role="status">
            {value
              ? `${value.length} puzzles are ready, with their answers last.`
              : !problem && 'Making the puzzles…'}
          </Note>
          {!value && !problem && <Progress label="Making the puzzles" share={progress} />}
          {problem && <Alarm role="alert">{problem}</Alarm>}
        </Prose>
        <Stack $gap={20}>
          {pagesOf(numbered, PUZZLES_PER_PAGE).map((page, i) => (
            <Sheet key={i} $across={2} $down={2}>
              <header>
                <h2>Battleships</h2>
                Find the fleet. Each number counts the ship squares in its line. <Legend />
              </header>
              {page.map(({ puzzle, number }) => (
                <figure key={number}>
                  <figcaption>
                    {number}. {capitalised(order.grade)}
                  </figcaption>
                  <PrintedPuzzle puzzle={puzzle} label={`Puzzle ${number}`} />
                </figure>
              ))}
            </Sheet>
          ))}
          {pagesOf(numbered, ANSWERS_PER_PAGE).map((page, i) => (
            <Sheet key={i} $across={3} $down={4}>
              <header>
                <h2>Answers</h2>
              </header>
              {page.map(({ puzzle, solution, number }) => (
                <figure key={number}>
                  <figcaption>{number}</figcaption>
                  <PrintedPuzzle puzzle={puzzle} solution={solution} label={`Answer ${number}`} />
                </figure>
              ))}
            </Sheet>
          ))}
        </Stack>
      </Layout>
    </Page>
  );
}
