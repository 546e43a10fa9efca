import { useEffect, useRef, type ReactElement } from 'react';
import { TargetBoard, type TargetBoardProps } from '../../../ui/battle/TargetBoard.js';
import { centreOn, focusBoard } from '../../../ui/BoardFrame.js';
import { oddsOverlay } from './odds.js';
import { SinkingBanner } from './SinkingBanner.js';
import type { Hint } from './useHint.js';
import { useMoment } from './useMoment.js';

type EnemyWatersProps = Omit<TargetBoardProps, 'frame' | 'children'> & { advice?: Hint['advice'] };

/** The grid that the player fires at, with any hint. It takes the focus when it appears in play, or a control goes. */
export function EnemyWaters({ advice, ...props }: EnemyWatersProps): ReactElement {
  const { view, revealed, barred } = props;
  const frame = useRef<HTMLDivElement>(null);
  const sinking = useMoment(view, 'sunk');
  const inPlay = !revealed;
  useEffect(() => {
    // On a freshly loaded touch screen, the focus ring would pass for the sights.
    const isUntouched = matchMedia('(hover: none)').matches && !navigator.userActivation?.hasBeenActive;
    if (inPlay && !barred && !isUntouched) focusBoard(frame.current);
  }, [inPlay, barred]);
  useEffect(() => advice && centreOn(frame.current, advice.squares[0]!), [advice]);
  return (
    <TargetBoard
      {...props}
      frame={frame}
      odds={props.odds ?? oddsOverlay(advice?.odds, view.rules, 'chance', advice?.rough)}
    >
      {sinking && <SinkingBanner key={sinking.id} moment={sinking} size={view.rules} />}
    </TargetBoard>
  );
}
