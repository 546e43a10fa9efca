import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { PuzzleSheet, SheetSnapshot } from '../../puzzle/internal.js';
import { Button, Note, Row } from '../controls.js';
import type { PuzzleHelp } from './usePuzzleHelp.js';

const Tools = styled(Row)`
  container-type: inline-size;
  flex-wrap: nowrap;
  gap: 5px;

  /* Of equal width, so that nothing moves when Hint becomes Apply. */
  button {
    flex: 1;
    max-width: 96px;
    padding: 0 2px;
    font-size: min(15px, 4.6cqw);
  }
`;

type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'preventDefault'>;

/** Undoes or redoes, if these are the usual keys for it. */
export function undoByKey(event: KeyPress, sheet: PuzzleSheet): void {
  const key = event.key.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || !['y', 'z'].includes(key)) return;
  event.preventDefault();
  if (key === 'y' || event.shiftKey) sheet.redo();
  else sheet.undo();
}

type PuzzleToolsProps = { sheet: PuzzleSheet; snapshot: SheetSnapshot; help: PuzzleHelp };

/** Hint, Check, Undo, Redo and Pencil. */
export function PuzzleTools({ sheet, snapshot, help: { hint, request } }: PuzzleToolsProps): ReactElement {
  const { firm, solved, canUndo, canRedo } = snapshot;
  const canApply = !!hint && hint.ships.length + hint.water.length > 0;
  return (
    <>
      <Tools>
        <Button
          $primary
          aria-disabled={solved}
          onClick={() => (canApply ? sheet.apply(hint) : solved || request('hint'))}
        >
          {canApply ? 'Apply' : 'Hint'}
        </Button>
        <Button aria-disabled={solved} onClick={() => solved || request('check')}>
          Check
        </Button>
        <Button aria-disabled={!canUndo} onClick={() => sheet.undo()}>
          Undo
        </Button>
        <Button aria-disabled={!canRedo} onClick={() => sheet.redo()}>
          Redo
        </Button>
        <Button
          aria-pressed={!!firm}
          aria-disabled={solved}
          onClick={() => solved || (firm ? sheet.settle('keep') : sheet.suppose())}
        >
          Pencil
        </Button>
      </Tools>
      {firm && !solved && (
        <Row>
          <Note style={{ flex: 1 }}>Marks are in pencil, for a supposition.</Note>
          <Button onClick={() => sheet.settle('keep')}>Keep</Button>
          <Button onClick={() => sheet.settle('drop')}>Drop</Button>
        </Row>
      )}
    </>
  );
}
