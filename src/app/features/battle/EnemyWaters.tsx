import { formatCoord, type Coord, type OpponentView, type OwnerView, type Square } from 'battleships';
import { Board } from 'battleships/react';
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import { indexOf, provenWater, sameCoord } from '../../../domain/internal.js';
import type { Advice } from '../../services/worker/tasks.js';
import { Button, Spoken } from '../../ui/controls.js';
import { useCompact } from '../../ui/media.js';
import { BoardFrame, centreOn, focusBoard, squareIn } from '../boards/BoardFrame.js';
import { oddsOverlay } from '../boards/odds.js';
import { PROVEN_WATER, RETICLE, RETICLE_BACKGROUND } from '../boards/overlays.js';
import type { Aim } from './useAim.js';

const LABEL = 'Enemy waters';

const Frame = styled(BoardFrame)`
  @media (hover: hover) {
    [role='gridcell']:not([aria-disabled]):hover::after {
      content: '';
      position: absolute;
      inset: 6%;
      background: ${RETICLE_BACKGROUND};
      opacity: 0.75;
      forced-color-adjust: none;
    }
  }
`;

type EnemyWatersProps = {
  view: OpponentView;
  revealed: OwnerView | null;
  aim: Aim;
  advice?: Advice;
  disabled?: boolean;
};

/** The grid that the player fires at. It takes the focus when it appears in play, or a control goes. */
export function EnemyWaters({ view, revealed, aim, advice, disabled }: EnemyWatersProps): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const inPlay = !revealed;
  useEffect(() => {
    // On a freshly loaded touch screen, the focus ring would pass for the sights.
    const isUntouched = matchMedia('(hover: none)').matches && !navigator.userActivation?.hasBeenActive;
    if (inPlay && !isUntouched) focusBoard(frame.current);
  }, [inPlay]);
  useEffect(() => advice && centreOn(frame.current, advice.at), [advice]);
  const water = useMemo(
    () => new Set(inPlay ? provenWater(view).map((at) => indexOf(at, view.rules)) : []),
    [view, inPlay],
  );

  const odds = oddsOverlay(advice?.odds, view.rules, 'chance', advice?.rough);

  function renderCell(square: Square): ReactNode {
    const mark = water.has(indexOf(square.at, view.rules)) ? PROVEN_WATER : odds.dot(square);
    return inPlay && sameCoord(square.at, aim.at) ? (
      <>
        {mark}
        {RETICLE}
      </>
    ) : (
      mark
    );
  }

  const [refusal, setRefusal] = useState({ words: '', count: 0 });
  // The board ignores a square that cannot be chosen. Heard on the way down, before a shot can spend the square.
  function explainRefusal({ key, repeat, target }: KeyboardEvent): void {
    const square = target as HTMLElement;
    if (repeat || (key !== 'Enter' && key !== ' ') || !square.hasAttribute('aria-disabled')) return;
    const reason = inPlay ? 'Choose another square' : 'The game is over';
    setRefusal({ words: `${square.getAttribute('aria-label')}. ${reason}.`, count: refusal.count + 1 });
  }

  return (
    <Frame ref={frame} size={view.rules} data-focus-home onKeyDownCapture={explainRefusal}>
      <Board
        view={revealed ?? view}
        label={LABEL}
        disabled={disabled || !inPlay}
        onCellSelect={aim.select}
        onCellTap={aim.tap}
        renderCell={renderCell}
        labels={{
          cell: (square, name) =>
            water.has(indexOf(square.at, view.rules))
              ? `${name}, no room for a ship`
              : odds.name(square, name),
        }}
      />
      <Spoken aria-live="polite">
        {/* A new element each time, so that the same words are read out again. */}
        <span key={refusal.count}>{refusal.words}</span>
      </Spoken>
    </Frame>
  );
}

/** Fires at the square aimed at. */
export function FireButton({ aim, ready }: { aim: Aim; ready: boolean }): ReactElement {
  const compact = useCompact();
  function fire(at: Coord): void {
    // On a large screen the button goes once it has fired, so it hands the focus to the square.
    if (!compact) squareIn(document.querySelector(`[aria-label="${LABEL}"]`), at)?.focus();
    aim.fire();
  }
  return (
    <Button $primary aria-disabled={!aim.at || !ready} onClick={() => aim.at && fire(aim.at)}>
      {aim.at ? `Fire ${formatCoord(aim.at)}` : 'Tap to aim'}
    </Button>
  );
}
