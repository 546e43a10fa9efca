import { formatCoord, type Coord, type FoundShip, type OwnerView } from 'battleships';
import { Board } from 'battleships/react';
import { memo, useEffect, useRef, type NamedExoticComponent } from 'react';
import { t, useLanguage } from '../../../languages/current.js';
import { BoardFrame } from '../../../ui/BoardFrame.js';
import { oddsOverlay } from './odds.js';
import { SUSPECTED } from './overlays.js';
import { shakeTime } from './shake.js';
import { SinkingBanner } from './SinkingBanner.js';
import { useMoment } from './useMoment.js';

/** What the computer has in mind, to draw on the player's board. */
export type Thinking = { foundShips?: readonly FoundShip[]; odds?: readonly number[]; rough?: boolean };

type OwnWatersProps = {
  view: OwnerView;
  /** A thumbnail has no room for words. */
  isThumbnail?: boolean;
} & Thinking;

/** The player's own grid, with the squares that the computer has in mind if it is to show them. */
export const OwnWaters: NamedExoticComponent<OwnWatersProps> = memo(function OwnWaters({
  view,
  isThumbnail,
  foundShips = [],
  odds,
  rough,
}: OwnWatersProps) {
  useLanguage();
  const marks = foundShips
    .flatMap((ship) => (ship.shipSunk ? [] : ship.neighbors))
    .filter((neighbor) => !neighbor.tried)
    .map((neighbor) => neighbor.mark.toUpperCase());
  const isSuspected = (at: Coord): boolean => marks.length > 0 && marks.includes(formatCoord(at));
  const overlay = oddsOverlay(odds, view.rules, 'theirChance', rough);
  const loss = useMoment(view, 'sunk');
  const frame = useRef<HTMLDivElement>(null);
  const hits = view.shots.filter(({ result }) => result !== 'miss').length;
  const felt = useRef(hits);
  useEffect(() => {
    if (hits > felt.current && shakeTime() > 0)
      frame.current!.animate({ translate: ['0', '-5px 2px', '4px -2px', '-2px 0', '0'] }, 240);
    felt.current = hits;
  }, [hits]);
  return (
    <BoardFrame ref={frame} size={view.rules}>
      <Board
        view={view}
        label={t('Your fleet')}
        renderCell={(square) => (isSuspected(square.at) ? SUSPECTED : overlay.dot(square))}
        labels={{
          cell: (square, name) =>
            isSuspected(square.at)
              ? t('{square}, in their sights // square: its name and state', { square: name })
              : overlay.name(square, name),
        }}
      />
      {loss && <SinkingBanner key={loss.id} moment={loss} size={view.rules} isOwn isWordless={isThumbnail} />}
    </BoardFrame>
  );
});
