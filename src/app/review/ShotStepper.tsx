import { formatCoord, opponentViewOf, type OwnerView, type Square } from 'battleships';
import type { ReviewedShot } from 'battleships/ai';
import { Board } from 'battleships/react';
import { useEffect, useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { sameCoord } from '../../domain/grid/coords.js';
import { list } from '../../domain/support/phrase.js';
import { startOfVolley } from '../../domain/views/volleys.js';
import { sentences, shipName, t, useLanguage } from '../../languages/current.js';
import { SquareArt } from '../../react/art/marks.js';
import { RETICLE } from '../../ui/battle/overlays.js';
import { BoardFrame } from '../../ui/BoardFrame.js';
import { Button, Caption, HeadingRow, Note, Row, Stack } from '../../ui/controls.js';
import { COMPACT_WIDE } from '../controls/media.js';
import { Switch } from '../controls/Switch.js';
import { oddsOverlay } from '../games/battle/odds.js';
import { formatChance } from '../support/numbers.js';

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

// Here the ring is for the shot about to be fired, not the one before it.
const Frame = styled(BoardFrame)`
  --battleships-last-shot: transparent;
  --least-square: 0px;
`;

// On a phone on its side the controls leave the board's column, and head the one beside it.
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

const hasBetter = ({ chance, bestChance, rough }: ReviewedShot): boolean =>
  formatChance(chance, rough) !== formatChance(bestChance, rough);

function describeOutcome({ at, result, ship, chance, rough }: ReviewedShot): string {
  const values = { square: formatCoord(at), chance: formatChance(chance, rough) };
  if (ship)
    return t('{square} (ring): sank the {ship}, on a chance of {chance}. // a ring marks the square', {
      ...values,
      ship: shipName(ship),
    });
  return result === 'miss'
    ? t('{square} (ring): miss, on a chance of {chance}. // a ring marks the square', values)
    : t('{square} (ring): hit, on a chance of {chance}. // a ring marks the square', values);
}

function judge(shot: ReviewedShot, isAuto?: boolean): string {
  if (isAuto) return t('Time ran out, so the server fired it, and it is not judged.');
  if (!hasBetter(shot)) return t('As good as any. // said of a shot');
  return t('Best was {square} (sights), at {chance}. // gunsights mark the square', {
    square: formatCoord(shot.best),
    chance: formatChance(shot.bestChance, shot.rough),
  });
}

type ShotStepperProps = {
  board: OwnerView;
  label: string;
  reviewed?: ReviewedShot;
  /** Whether the server fired this shot. */
  isAuto?: boolean;
  step: number;
  onStep(step: number): void;
};

/** The board as it stood before one shot, with its odds, and the controls that move through the game. */
export function ShotStepper({
  board,
  label,
  reviewed,
  isAuto,
  step,
  onStep,
}: ShotStepperProps): ReactElement {
  const [showShips, setShowShips] = useState(false);
  // The slider runs the way that the text does.
  const rightward = useLanguage().language.isRightToLeft ? -1 : 1;
  const last = board.shots.length - 1;
  const goTo = (next: number): void => onStep(Math.max(0, Math.min(last, next)));
  const view = useMemo(() => {
    const shots = board.shots.slice(0, startOfVolley(board.shots, step));
    return showShips ? { ...board, shots } : opponentViewOf(board.rules, shots);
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

  const odds = oddsOverlay(reviewed?.odds.flat(), board.rules, 'chance', reviewed?.rough);
  const isChosen = ({ at }: Square): boolean => sameCoord(at, board.shots[step]?.at);
  const called = board.shots.filter(
    ({ volley }) => volley !== undefined && volley === board.shots[step]?.volley,
  );
  const isCalled = ({ at }: Square): boolean => called.some((shot) => sameCoord(at, shot.at));
  const isBest = ({ at }: Square): boolean =>
    !!reviewed && hasBetter(reviewed) && sameCoord(at, reviewed.best);
  function renderCell(square: Square): ReactNode {
    const mark = isChosen(square) ? CHOSEN : isCalled(square) ? ALSO_CALLED : isBest(square) && RETICLE;
    return mark ? (
      <>
        {odds.dot(square)}
        {mark}
      </>
    ) : (
      odds.dot(square)
    );
  }

  return (
    <Stepper $gap={4}>
      <Stack $gap={4}>
        <HeadingRow>
          <h2>
            {last < 0 ? t('No shots') : t('Shot {number} of {total}', { number: step + 1, total: last + 1 })}
          </h2>
          <Caption>{t('Larger dot, better odds')}</Caption>
        </HeadingRow>
        <Frame size={board.rules}>
          <Board
            view={view}
            label={label}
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
            aria-label={t('Shot // noun: the slider that steps through the shots')}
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
            {reviewed
              ? sentences(describeOutcome(reviewed), judge(reviewed, isAuto))
              : last >= 0 && t('Working out the odds…')}
          </Note>
          <Switch label={t('Show the ships')} checked={showShips} onChange={setShowShips} />
        </Row>
      </Stack>
    </Stepper>
  );
}
