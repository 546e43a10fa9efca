import { formatCoord, type Placement, type Square } from 'battleships';
import { Board } from 'battleships/react';
import { useEffect, useMemo, useRef, useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { cellAlong, sameCoord } from '../../../domain/internal.js';
import { useGameboard } from '../../../react/index.js';
import { Hull, SquareArt } from '../../../react/internal.js';
import type { Arrangement } from '../../play/useLayout.js';
import { Button, Note, offScreen, Row } from '../../ui/controls.js';
import { COMPACT, useCompact } from '../../ui/media.js';
import { BoardFrame, focusBoard } from '../boards/BoardFrame.js';
import { HullPicture, hullScale } from '../boards/Fleet.js';
import { Arranger, describePlace } from './Arranger.js';

const Editor = styled.div`
  grid-area: editor;
  display: grid;
  grid-template: 'heading status' auto 'board board' auto 'tools tools' auto / auto minmax(0, 1fr);
  align-content: start;
  align-items: baseline;
  gap: 4px 14px;

  & > p {
    grid-area: status;
    line-height: 1.2;
  }

  & > div:first-of-type {
    grid-area: board;
  }

  @media ${COMPACT} {
    grid-template: 'board board' auto 'tools status' auto / auto minmax(0, 1fr);
    align-items: center;
    gap: 2px 8px;

    h2 {
      display: none;
    }

    & > p {
      font-size: 12px;
    }
  }
`;

const Tools = styled(Row)`
  grid-area: tools;
  gap: 6px;

  button {
    padding-inline: 11px;
  }
`;

const Ships = styled(Row)`
  --hull-square: 15px;
  flex: 1;
  gap: 4px;

  && button {
    min-width: 32px;
    max-width: 100%;
    padding: 0 4px;
    border-color: var(--rule);

    &[aria-pressed='true'] {
      border-color: var(--brass);
      background: var(--card);
      box-shadow: inset 0 0 0 1px var(--brass);
    }
  }

  /* A finger needs no list, as it can tap the ships themselves. */
  @media ${COMPACT} {
    &:not(:focus-within) {
      ${offScreen}
    }
  }
`;

/** An outline round a ship's squares, drawn from its first. A preview has a hull in it, crossed out if illegal. */
function Outline({ ship, kind }: { ship: Placement; kind: 'chosen' | 'legal' | 'illegal' }): ReactElement {
  const here = { ...ship, at: { row: 0, col: 0 } };
  const end = cellAlong(here, ship.length - 1);
  const colour = { chosen: 'var(--brass)', legal: 'var(--odds)', illegal: 'var(--hit)' }[kind];
  return (
    <SquareArt>
      <g transform="translate(-50 -50)" style={{ stroke: colour, fill: colour }} strokeWidth={5}>
        <rect
          x={3}
          y={3}
          width={end.col * 100 + 94}
          height={end.row * 100 + 94}
          rx={12}
          fillOpacity={kind === 'chosen' ? 0 : 0.22}
          strokeDasharray={kind === 'illegal' ? '14 10' : undefined}
        />
        {kind !== 'chosen' && (
          <g opacity={0.7}>
            <Hull ship={here} />
          </g>
        )}
        {kind === 'illegal' && (
          <path d={`M${end.col * 50 + 22} ${end.row * 50 + 22}l56 56m0-56-56 56`} strokeWidth={11} />
        )}
      </g>
    </SquareArt>
  );
}

/** A board whose ships can be moved and turned, and its tools. It takes the grid area `editor`. */
export function FleetEditor({ layout }: { layout: Arrangement }): ReactElement {
  const { board } = layout;
  const view = useGameboard(board, 'owner');
  const arranger = useMemo(() => new Arranger(board), [board]);
  const { chosen, preview, message } = useSyncExternalStore(arranger.subscribe, arranger.getSnapshot);
  const compact = useCompact();
  const frame = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);

  useEffect(() => {
    // Heard everywhere, so that R works in mid-drag and wherever the focus is.
    function onKeyDown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (ctrlKey || metaKey || altKey || (target as Element).closest?.('dialog, form')) return;
      if (key.toLowerCase() === 'r') arranger.rotate();
      if (key === 'Escape') arranger.release();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [arranger]);

  function renderCell({ at }: Square): ReactNode {
    const ship = preview?.ship ?? view.ships[chosen ?? -1];
    const kind = preview ? (preview.legal ? 'legal' : 'illegal') : 'chosen';
    return sameCoord(at, ship?.at) && <Outline ship={ship!} kind={kind} />;
  }

  return (
    <Editor>
      <h2>Your fleet</h2>
      <Note role="status">
        {preview
          ? `${preview.ship.name} over ${describePlace(preview.ship)}: ${preview.legal ? 'it fits' : 'no room'}.`
          : message ||
            (compact
              ? 'Drag a ship, or tap to turn it.'
              : 'Drag a ship to move it. Click it, or press R, to turn it.')}
      </Note>
      <BoardFrame
        ref={frame}
        size={view.rules}
        onKeyDownCapture={() => (byKeyboard.current = true)}
        onPointerDownCapture={() => (byKeyboard.current = false)}
      >
        <Board
          view={view}
          label="Your fleet"
          onCellSelect={(at) => arranger.select(at, byKeyboard.current)}
          onCellHover={(at) => arranger.hover(at)}
          onShipDrag={(drag) => arranger.drag(drag)}
          renderCell={renderCell}
          labels={{
            cell: ({ at, ship }, standard) => (ship ? standard : `${formatCoord(at)}, open water`),
          }}
        />
      </BoardFrame>

      <Tools>
        <Ships role="group" aria-label="Ships" style={hullScale(view.ships)}>
          {view.ships.map((ship, index) => (
            <Button
              key={index}
              title={ship.name}
              aria-label={`${ship.name}, ${describePlace(ship)}`}
              aria-pressed={index === chosen}
              onClick={(event) => {
                arranger.lift(index);
                if (event.detail === 0) focusBoard(frame.current);
              }}
            >
              <HullPicture ship={ship} />
            </Button>
          ))}
        </Ships>
        <Button onClick={layout.shuffle}>Shuffle</Button>
        <Button onClick={() => arranger.rotate()}>Rotate</Button>
        <Button aria-disabled={!layout.canUndo} onClick={layout.undo}>
          Undo
        </Button>
      </Tools>
    </Editor>
  );
}
