import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import type { PuzzleSheet, SheetSnapshot } from '../../puzzle/PuzzleSheet.js';
import { shortcutKey } from '../../react/shortcutKey.js';
import { Button, Note, Row } from '../controls.js';
import type { PuzzleHelp } from './usePuzzleHelp.js';

const Tools = styled(Row)`
  container-type: inline-size;
  gap: 5px;

  /* Of equal width, so that nothing moves when Hint becomes Apply. A long translation wraps the row. */
  button {
    flex: 1;
    min-width: min-content;
    max-width: 96px;
    padding: 0 2px;
    font-size: min(15px, 4.6cqw);
  }
`;

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'preventDefault'>;

/** Undoes or redoes, if these are the usual keys for it. */
export function undoByKey(event: KeyPress, sheet: PuzzleSheet): void {
  const key = shortcutKey(event);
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
          {canApply ? t('Apply // make the hinted marks') : t('Hint')}
        </Button>
        <Button aria-disabled={solved} onClick={() => solved || request('check')}>
          {t('Check // look for wrong marks')}
        </Button>
        <Button aria-disabled={!canUndo} onClick={() => sheet.undo()}>
          {t('Undo')}
        </Button>
        <Button aria-disabled={!canRedo} onClick={() => sheet.redo()}>
          {t('Redo')}
        </Button>
        <Button
          aria-pressed={!!firm}
          aria-disabled={solved}
          onClick={() => solved || (firm ? sheet.settle('keep') : sheet.suppose())}
        >
          {t('Pencil // make trial marks')}
        </Button>
      </Tools>
      {firm && !solved && (
        <Row>
          <Note style={{ flex: 1 }}>{t('Marks are in pencil, for a supposition.')}</Note>
          <Button onClick={() => sheet.settle('keep')}>{t('Keep // the pencil marks')}</Button>
          <Button onClick={() => sheet.settle('drop')}>{t('Drop // the pencil marks')}</Button>
        </Row>
      )}
    </>
  );
}
