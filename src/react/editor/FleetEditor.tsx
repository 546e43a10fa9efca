'use client';

import {
  useContext,
  useEffect,
  useRef,
  useState,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { styled } from 'styled-components';
import type { Gameboard } from '../../domain/Gameboard.js';
import { sameCoord } from '../../domain/grid/coords.js';
import { phrase } from '../../domain/support/phrase.js';
import type { Square } from '../../domain/views/views.js';
import { COLOURS } from '../art/colours.js';
import { Board, type BoardProps } from '../Board.js';
import { squareIn } from '../grid/Cell.js';
import { keepFromDialogs } from '../grid/escape.js';
import { useGameboard } from '../hooks.js';
import { nameOf } from '../labels.js';
import { isChord, shortcutKey } from '../shortcutKey.js';
import type { BoardSkin } from '../skin.js';
import { useTouchScreen } from '../touchScreen.js';
import { Wording } from '../Wording.js';
import { Arranger } from './Arranger.js';
import { describeNews, shipAndPlace, type FleetEditorLabels } from './labels.js';
import { LooseShip } from './LooseShip.js';
import { Outline } from './Outline.js';

/** What `FleetEditor` takes. */
export type FleetEditorProps = BoardSkin &
  Pick<BoardProps, 'label' | 'className' | 'style'> & {
    /** The board whose ships are moved. Any that are not placed yet are placed at random. */
    board: Gameboard;
    labels?: Partial<FleetEditorLabels>;
    /** Takes the press of Shuffle, in place of the editor. */
    onShuffle?: () => void;
    /** More buttons, to go after Shuffle and Rotate. */
    children?: ReactNode;
  };

const Editor = styled.div.withConfig({ componentId: 'battleships-editor' })`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 6px;

  [data-part='tools'],
  [data-part='ships'] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 6px;
  }

  [data-part='ships'] {
    flex: 1 1 auto;
    gap: 4px;

    svg {
      display: block;
      height: 13px;
      max-width: 100%;
      overflow: visible;
    }
  }

  :where([data-part='tools'] button) {
    min-width: 32px;
    max-width: 100%;
    min-height: 36px;
    font: inherit;
  }

  [aria-pressed='true'] {
    box-shadow: inset 0 0 0 2px ${COLOURS.lastShot};
  }

  [role='status'] {
    min-height: 1.3em;
    margin: 0;
  }
`;

/** A `reach` that shows nothing. It lets land be chosen, so that the editor can say why no ship may go there. */
const NO_MOVE = (): undefined => undefined;

/** Lets a player arrange a fleet on a `Gameboard`: by drag, tap or keyboard, with a preview and the reason for a refusal. */
export function FleetEditor({
  board,
  label,
  labels = {},
  onShuffle,
  children,
  className,
  style,
  ...skin
}: FleetEditorProps): ReactElement {
  const say = useContext(Wording);
  const byTouch = useTouchScreen();
  const view = useGameboard(board, 'owner');
  const [arranger] = useState(() => new Arranger(board));
  const { chosen, preview, news, newsCount } = useSyncExternalStore(
    arranger.subscribe,
    arranger.getSnapshot,
    arranger.getSnapshot,
  );
  const root = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  useEffect(() => arranger.follow(board), [arranger, board, view]);

  useEffect(() => {
    const editor = root.current!;
    // Listen outside the editor too, so that R works under the pointer and in mid-drag, wherever the focus is.
    function onKeyDown(event: KeyboardEvent): void {
      const path = event.composedPath() as Element[];
      const isMeant =
        path.includes(editor) || editor.matches(':hover') || arranger.getSnapshot().chosen !== undefined;
      if (
        !isMeant ||
        isChord(event) ||
        path[0]!.matches('input:not([type=radio]), textarea, select, [contenteditable]')
      )
        return;
      if (shortcutKey(event) === 'r') {
        event.preventDefault();
        // Nothing round the editor could hold back a key that was pressed outside it.
        if (!path.includes(editor)) event.stopPropagation();
        arranger.rotate();
      }
      // With the focus elsewhere, as in a dialog that has opened since, Escape is meant for that too.
      const isHere = path.includes(editor) || path[0]!.contains(editor);
      if (event.key === 'Escape' && arranger.release() && isHere) keepFromDialogs(event);
    }
    const page = editor.ownerDocument;
    page.addEventListener('keydown', onKeyDown, true);
    return () => page.removeEventListener('keydown', onKeyDown, true);
  }, [arranger]);

  function renderCell({ at }: Square): ReactNode {
    const ship = preview?.ship ?? view.ships[chosen ?? -1];
    return (
      sameCoord(at, ship?.at) && (
        <Outline ship={ship!} kind={preview ? (preview.legal ? 'legal' : 'illegal') : 'chosen'} skin={skin} />
      )
    );
  }

  function lift(index: number, isByKey: boolean): void {
    if (isByKey) squareIn(root.current, view.ships[index]!.at)!.focus({ preventScroll: true });
    arranger.lift(index);
  }

  function shuffle(): void {
    if (!onShuffle) return arranger.shuffle();
    arranger.expectShuffle();
    onShuffle();
  }

  const water = say(phrase('open water // a square with no ship'));
  const told = say(describeNews(news, byTouch));
  return (
    <Editor ref={root} className={className} style={style}>
      <div
        data-part="board"
        onKeyDownCapture={() => (byKeyboard.current = true)}
        onPointerDownCapture={() => (byKeyboard.current = false)}
      >
        <Board
          {...skin}
          view={view}
          label={label}
          labels={{ ...labels, cell: (square) => nameOf(square, labels, say, water) }}
          onCellSelect={(at) => arranger.select(at, byKeyboard.current)}
          onCellHover={(at) => arranger.hover(at)}
          onShipDrag={(drag) => arranger.drag(drag)}
          reach={view.rules.islands && NO_MOVE}
          renderCell={renderCell}
        />
      </div>
      <div data-part="tools">
        <div data-part="ships" role="group" aria-label={labels.ships ?? say(phrase('Ships'))}>
          {view.ships.map((ship, index) => {
            const standard = say(phrase('{ship}, {place}', shipAndPlace(ship)));
            const name = labels.ship?.(ship, standard) ?? standard;
            return (
              <button
                key={index}
                type="button"
                title={name}
                aria-label={name}
                aria-pressed={index === chosen}
                onClick={(event) => lift(index, event.detail === 0)}
              >
                <svg viewBox={`0 8 ${ship.length * 100} 84`} aria-hidden="true">
                  <LooseShip ship={ship} direction="horizontal" skin={skin} />
                </svg>
              </button>
            );
          })}
        </div>
        <button type="button" onClick={shuffle}>
          {labels.shuffle ?? say(phrase('Shuffle // verb: place the ships at random'))}
        </button>
        <button type="button" onClick={() => arranger.rotate()}>
          {labels.rotate ?? say(phrase('Rotate // verb: turn a ship'))}
        </button>
        {children}
      </div>
      <p role="status">
        <span key={newsCount}>{labels.news?.(news, told) ?? told}</span>
      </p>
    </Editor>
  );
}
