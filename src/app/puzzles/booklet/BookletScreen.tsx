import { useCallback, useLayoutEffect, useMemo, useState, type ReactElement } from 'react';
import { createGlobalStyle, styled } from 'styled-components';
import { Link, Redirect, useLocation } from 'wouter';
import { randomSeed } from '../../../domain/support/rng.js';
import { rich, t } from '../../../languages/current.js';
import { Alarm, Button, Note, Row, Stack } from '../../../ui/controls.js';
import { GRADE_TITLES } from '../../../ui/puzzle/describeAppraisal.js';
import { Legend } from '../../../ui/puzzle/Legend.js';
import { Field, LinkButton, Prose } from '../../controls/controls.js';
import { Progress } from '../../controls/Progress.js';
import { addressOf } from '../../games/links/Copy.js';
import { DeadEnd } from '../../shell/DeadEnd.js';
import { Page } from '../../shell/Page.js';
import type { Ask } from '../../worker/ask.js';
import { useAnswer } from '../../worker/useAnswer.js';
import { PuzzleChoice } from '../PuzzleChoice.js';
import { lastBooklet, type BookletOrder } from '../puzzles.js';
import { bookletNamed, COUNTS, routeToBooklet } from './bookletAddress.js';
import { PrintedPuzzle } from './PrintedPuzzle.js';

const PUZZLES_PER_PAGE = 4;
const ANSWERS_PER_PAGE = 12;
const MOST_EARLIER = 5;

const OnPaper = createGlobalStyle`
  /* A browser prints the address, which leads to the answers, in the page's margin. So each sheet brings its own. */
  @page { margin: 0; }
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
  grid-template: auto repeat(${({ $down }) => $down}, minmax(0, 1fr)) auto / repeat(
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

  footer {
    grid-area: -2 / 1 / -1 / -1;
    font-size: 1.8cqmin;
    overflow-wrap: anywhere;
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
    padding: 14mm;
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

const describe = ({ rows, cols, grade, count, seed }: BookletOrder): string =>
  t(
    'Booklet {seed}: {count, plural, other {# {grade, select, easy {easy} medium {medium} hard {hard} other {expert}}}}, {size} // so many puzzles',
    { seed, count, grade, size: `${rows}×${cols}` },
  );

function Booklet({ order }: { order: BookletOrder }): ReactElement {
  const [, navigate] = useLocation();
  const [replaced, setReplaced] = useState<BookletOrder[]>([]);
  const setOrder = (next: BookletOrder): void => navigate(routeToBooklet(next));
  useLayoutEffect(() => lastBooklet.note(order), [order]);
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
  const earlier = replaced.filter(({ seed }) => seed !== order.seed);
  function makeNew(): void {
    if (!value && !problem) return;
    setReplaced([order, ...earlier].slice(0, MOST_EARLIER));
    setOrder({ ...order, seed: randomSeed() });
  }
  const numbered = (value ?? []).map((made, i) => ({ ...made, number: i + 1 }));
  return (
    <Page title={t('Puzzle booklet')} headed>
      <OnPaper />
      <Layout>
        <Prose>
          <h1>{t('Puzzle booklet')}</h1>
          <PuzzleChoice options={order} onChange={(options) => setOrder({ ...order, ...options })} />
          <Field>
            {t('Puzzles // how many')}
            <select
              value={order.count}
              onChange={(event) => setOrder({ ...order, count: Number(event.target.value) })}
            >
              {COUNTS.map((count) => (
                <option key={count}>{count}</option>
              ))}
            </select>
          </Field>
          <Row>
            <Button onClick={makeNew}>{t('Make new puzzles')}</Button>
            <Button $primary aria-disabled={!value} onClick={() => value && print()}>
              {t('Print // verb')}
            </Button>
          </Row>
          <Note role="status">
            {value
              ? t('{count, plural, other {# puzzles are ready, with their answers last.}}', {
                  count: value.length,
                })
              : !problem && t('Making the puzzles…')}
          </Note>
          {!value && !problem && <Progress label={t('Making the puzzles')} share={progress} />}
          {problem && <Alarm role="alert">{problem}</Alarm>}
          {earlier.length > 0 && (
            <Stack as="nav" aria-label={t('Earlier booklets')} $gap={8}>
              <h2>{t('Earlier booklets')}</h2>
              {earlier.map((each) => (
                <Link key={each.seed} href={routeToBooklet(each)}>
                  {describe(each)}
                </Link>
              ))}
            </Stack>
          )}
        </Prose>
        <Stack $gap={20}>
          {pagesOf(numbered, PUZZLES_PER_PAGE).map((page, i) => (
            <Sheet key={i} $across={2} $down={2}>
              <header>
                <h2>{t('Battleships')}</h2>
                {t('Find the fleet. Each number counts the ship squares in its line.')} <Legend />
              </header>
              {page.map(({ puzzle, number }) => (
                <figure key={number}>
                  <figcaption>
                    {number}. {t(GRADE_TITLES[order.grade])}
                  </figcaption>
                  <PrintedPuzzle puzzle={puzzle} label={t('Puzzle {number}', { number })} />
                </figure>
              ))}
            </Sheet>
          ))}
          {pagesOf(numbered, ANSWERS_PER_PAGE).map((page, i) => (
            <Sheet key={i} $across={3} $down={4}>
              <header>
                <h2>{t('Answers // to puzzles')}</h2>
              </header>
              {page.map(({ puzzle, solution, number }) => (
                <figure key={number}>
                  <figcaption>{number}</figcaption>
                  <PrintedPuzzle
                    puzzle={puzzle}
                    solution={solution}
                    label={t('Answer {number} // to a puzzle', { number })}
                  />
                </figure>
              ))}
              <footer>
                {rich('This booklet and its answers: {address}', {
                  address: <bdi dir="ltr">{addressOf(routeToBooklet(order))}</bdi>,
                })}
              </footer>
            </Sheet>
          ))}
        </Stack>
      </Layout>
    </Page>
  );
}

/** Goes on to the booklet last made, or to a first one. */
function Arrival(): ReactElement {
  const [order] = useState<BookletOrder>(
    () => lastBooklet.latest() ?? { rows: 10, cols: 10, grade: 'medium', count: 8, seed: randomSeed() },
  );
  return <Redirect to={routeToBooklet(order)} replace />;
}

/** Makes a booklet of puzzles to print, with the answers last. Each has its own address, which is printed only with them. */
export default function BookletScreen({ params: { name } }: { params: { name?: string } }): ReactElement {
  const order = useMemo(() => bookletNamed(name ?? ''), [name]);
  if (!name) return <Arrival />;
  if (order) return <Booklet order={order} />;
  return (
    <DeadEnd
      title={t('No such booklet')}
      actions={<LinkButton href="/booklet">{t('Make a booklet')}</LinkButton>}
    >
      {t('Check the address against the foot of a page of answers. It ends like this: {example}.', {
        example: '10x10-medium-8-12345',
      })}
    </DeadEnd>
  );
}
