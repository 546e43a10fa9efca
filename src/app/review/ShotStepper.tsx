import type { Coord, OwnerView, Rules, Square } from 'battleships';
import { Board } from 'battleships/react';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { madeWith, viewBefore } from '../../ai/review/positions.js';
import type { ReviewedMove } from '../../ai/review/reviewMoves.js';
import { sameCoord } from '../../domain/grid/coords.js';
import { areaOf } from '../../domain/rules/weapons.js';
import { list } from '../../domain/support/phrase.js';
import { movesAt } from '../../domain/views/moves.js';
import { withShips } from '../../domain/views/views.js';
import { t, useLanguage } from '../../languages/current.js';
import { SquareArt } from '../../react/art/SquareArt.js';
import { RETICLE } from '../../ui/battle/overlays.js';
import { BoardFrame } from '../../ui/BoardFrame.js';
import { Button, Caption, HeadingRow, Note, Row, Stack } from '../../ui/controls.js';
import { COMPACT_WIDE } from '../controls/media.js';
import { Switch } from '../controls/Switch.js';
import { oddsOverlay } from '../games/battle/odds.js';
import { describeReviewed, hasBetter } from './describeReviewed.js';

const CHOSEN = (
  <SquareArt>
    <circle r={44} fill="none" strokeWidth={6} style={{ stroke: 'var(--brass)' }} />
  </SquareArt>
);

const ALSO_CALLED = (
  <SquareArt>
    <circle r={44} fill="none" strokeWidth={4} strokeDasharray="10 9" style={{ stroke: 'var(--brass)' }} />
  </SquareArt>
);

// Hide the board's own ring round the last shot, because the review rings the next shot. A weapon's reach uses the
// same variable, so it is given a colour again.
const Frame = styled(BoardFrame)`
  --battleships-last-shot: transparent;
  --least-square: 0px;

  [data-reach] {
    --battleships-last-shot: var(--brass);
  }
`;

// On a phone on its side, the controls move from under the board to the top of the column beside it.
const Stepper = styled(Stack)`
  @media ${COMPACT_WIDE} {
    display: contents;

    & > :first-child {
      grid-row: span 2;
      position: sticky;
      top: 4px;
    }

    ${Caption} {
      font-size: 10px;
    }
  }
`;

const Slider = styled.input`
  flex: 1;
  min-width: 0;
  height: 40px;
  accent-color: var(--brass);
`;

/** A square's part of the dashed line round an area. */
function outlineOf(area: readonly Coord[], { row, col }: Coord): ReactNode {
  const has = (down: number, across: number): boolean =>
    area.some((at) => sameCoord(at, { row: row + down, col: col + across }));
  if (!has(0, 0)) return null;
  const sides = [
    !has(-1, 0) && 'M-50-47h100',
    !has(1, 0) && 'M-50 47h100',
    !has(0, -1) && 'M-47-50v100',
    !has(0, 1) && 'M47-50v100',
  ];
  return (
    <SquareArt>
      <path
        d={sides.filter(Boolean).join('')}
        strokeWidth={5}
        strokeDasharray="15 10"
        strokeDashoffset={-5}
        style={{ stroke: 'var(--ink)' }}
      />
    </SquareArt>
  );
}

function headingOf(step: number, total: number, { weapons }: Rules): string {
  if (total === 0) return t('No shots');
  const place = { number: step + 1, total };
  return weapons ? t('Move {number} of {total}', place) : t('Shot {number} of {total}', place);
}

type ShotStepperProps = {
  board: OwnerView;
  label: string;
  reviewed?: ReviewedMove;
  step: number;
  onStep(step: number): void;
};

/** The board as it stood before one move, with its odds, and the controls that move through the game. */
export function ShotStepper({ board, label, reviewed, step, onStep }: ShotStepperProps): ReactElement {
  const [showShips, setShowShips] = useState(false);
  // The slider runs the way that the text does.
  const rightward = useLanguage().language.isRightToLeft ? -1 : 1;
  const { rules } = board;
  const moves = movesAt(board);
  const last = moves.length - 1;
  const goTo = (next: number): void => onStep(Math.max(0, Math.min(last, next)));
  const view = useMemo(() => {
    const before = viewBefore(board.rules, movesAt(board), step);
    return showShips ? withShips(before, board.ships) : before;
  }, [board, step, showShips]);

  useEffect(() => {
    function onKeyDown({ key, target, altKey, metaKey }: KeyboardEvent): void {
      const by = { ArrowLeft: -rightward, ArrowRight: rightward }[key];
      // Leave the arrow keys to controls that use them.
      if (
        by &&
        !altKey &&
        !metaKey &&
        !(target as Element).closest('[role=grid], [type=range], [type=radio], dialog')
      )
        goTo(step + by);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  });

  const odds = oddsOverlay(reviewed?.odds.flat(), rules, 'chance', reviewed?.rough);
  const chosen = moves[step]?.move;
  const called = madeWith(moves, step);
  const best = reviewed && hasBetter(reviewed) ? reviewed.best : undefined;
  const bestArea = best?.weapon ? areaOf(best, rules) : [];
  const isChosen = ({ at }: Square): boolean => sameCoord(at, chosen);
  const isCalled = ({ at }: Square): boolean => called.some(({ move }) => sameCoord(at, move));
  const isBest = ({ at }: Square): boolean => sameCoord(at, best);
  function renderCell(square: Square): ReactNode {
    const ring = isChosen(square) ? CHOSEN : isCalled(square) && ALSO_CALLED;
    const outline = outlineOf(bestArea, square.at);
    return ring || outline || isBest(square) ? (
      <>
        {odds.dot(square)}
        {outline}
        {ring}
        {isBest(square) && RETICLE}
      </>
    ) : (
      odds.dot(square)
    );
  }

  return (
    <Stepper $gap={4}>
      <Stack $gap={4}>
        <HeadingRow>
          <h2>{headingOf(step, moves.length, rules)}</h2>
          <Caption>{t('Larger dot, better odds')}</Caption>
        </HeadingRow>
        <Frame size={rules}>
          <Board
            view={view}
            label={label}
            reach={chosen?.weapon && chosen}
            renderCell={renderCell}
            labels={{
              cell: (square, name) =>
                t(
                  list('commas', [
                    odds.name(square, name),
                    isChosen(square)
                      ? t('chosen // said of a square')
                      : isCalled(square) && t('in the same volley'),
                    isBest(square) && t('best // said of a square'),
                  ]),
                ),
            }}
          />
        </Frame>
      </Stack>
      <Stack $gap={4}>
        <Row>
          <Button aria-disabled={step === 0} onClick={() => goTo(step - 1)}>
            {t('Back // to the previous shot')}
          </Button>
          <Slider
            type="range"
            aria-label={
              rules.weapons
                ? t('Move // noun: the slider that steps through the moves')
                : t('Shot // noun: the slider that steps through the shots')
            }
            min={1}
            max={last + 1}
            value={step + 1}
            onChange={(event) => goTo(event.target.valueAsNumber - 1)}
          />
          <Button aria-disabled={step >= last} onClick={() => goTo(step + 1)}>
            {t('Next // shot')}
          </Button>
        </Row>
        <Row style={{ justifyContent: 'space-between' }}>
          <Note role="status" style={{ flex: '1 1 160px', minHeight: '2.9em' }}>
            {reviewed ? describeReviewed(reviewed, rules) : last >= 0 && t('Working out the odds…')}
          </Note>
          <Switch label={t('Show the ships')} checked={showShips} onChange={setShowShips} />
        </Row>
      </Stack>
    </Stepper>
  );
}
