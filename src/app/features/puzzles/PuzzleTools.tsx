import { useEffect, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { PuzzleSheet, SheetSnapshot } from '../../../puzzle/internal.js';
import { Button, Note, Row } from '../../ui/controls.js';
import { COMPACT, useCompact } from '../../ui/media.js';
import type { PuzzleHelp } from './usePuzzleHelp.js';

const Tools = styled(Row)`
  @media ${COMPACT} {
    flex-wrap: nowrap;
    gap: 6px;

    button {
      flex: 1;
      padding: 0 3px;
      font-size: min(15px, 4.3vw);
    }
  }
`;

type PuzzleToolsProps = { sheet: PuzzleSheet; snapshot: SheetSnapshot; help: PuzzleHelp };

/** Hint, Check, Undo, Redo and Pencil, with the keys for undoing and redoing. */
export function PuzzleTools({ sheet, snapshot, help: { hint, request } }: PuzzleToolsProps): ReactElement {
  const { firm, solved, canUndo, canRedo } = snapshot;
  const compact = useCompact();
  const canApply = !!hint && hint.ships.length + hint.water.length > 0;
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = event.key.toLowerCase();
      if (
        !(event.ctrlKey || event.metaKey) ||
        !['y', 'z'].includes(key) ||
        (event.target as Element).closest('dialog')
      )
        return;
      event.preventDefault();
      if (key === 'y' || event.shiftKey) sheet.redo();
      else sheet.undo();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [sheet]);

  return (
    <>
      <Tools>
        <Button
          $primary
          aria-disabled={solved}
          onClick={() => (canApply ? sheet.apply(hint) : solved || request('hint'))}
          style={{ minWidth: compact ? 54 : 80 }}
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
