import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { ParseResult, Puzzle } from 'battleships/puzzle';
import { useState, type ReactElement } from 'react';
import { checkInputSize } from '../../../domain/internal.js';
import { plural } from '../../model/words.js';
import { ask } from '../../services/worker/ask.js';
import { useAnswer } from '../../services/worker/useAnswer.js';
import { Alarm, Button, Field, Note, Row } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { FileButton } from '../../ui/FileButton.js';

const EXAMPLE = 'rows 3 1 1 1\ncols 1 2 1 ? 2\nfleet 3 2 1\ngiven A1 left, B4 single';

async function parseFile(file: File): Promise<ParseResult> {
  checkInputSize(file.size);
  return ask('parsePuzzles', legacyHookDecode(new Uint8Array(await file.arrayBuffer())));
}

/** Reads puzzles from a file or pasted text, and lets the player pick one. */
export function OpenPuzzles({
  onOpen,
  onClose,
}: {
  onOpen(puzzle: Puzzle): void;
  onClose(): void;
}): ReactElement {
  const [text, setText] = useState('');
  const [source, setSource] = useState<{ name: string; read(): Promise<ParseResult> }>();
  const [picked, setPicked] = useState(0);
  const { value, problem } = useAnswer(source?.read ?? null);

  function read(name: string, parse: () => Promise<ParseResult>): void {
    setSource({ name, read: parse });
    setPicked(0);
  }

  return (
    <Dialog title="Open a puzzle" onClose={onClose}>
      <Field>
        Type one like this, or paste a file from bpg, CSPLib or a Bimaru course
        <textarea
          rows={5}
          spellCheck={false}
          placeholder={EXAMPLE}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Row>
        <Button onClick={() => read('Your text', () => ask('parsePuzzles', text))}>Read the text</Button>
        <FileButton label="Choose a file" onFile={(file) => read(file.name, () => parseFile(file))} />
      </Row>
      {problem && (
        <Alarm role="alert">
          {source!.name}: {problem}
        </Alarm>
      )}
      <Note role="status">
        {value
          ? [
              `${source!.name} holds ${plural(value.puzzles.length, 'puzzle')}.`,
              ...value.warnings.slice(0, 3),
            ].join(' ')
          : source && !problem && 'Reading…'}
      </Note>
      {value && (
        <>
          <Field>
            Which puzzle
            <select value={picked} onChange={(event) => setPicked(Number(event.target.value))}>
              {value.puzzles.map(({ rowTallies, colTallies, givens }, i) => (
                <option key={i} value={i}>
                  Puzzle {i + 1}: {rowTallies.length}×{colTallies.length}, {plural(givens.length, 'given')}
                </option>
              ))}
            </select>
          </Field>
          <Button $primary onClick={() => onOpen(value.puzzles[picked]!)}>
            Play it
          </Button>
        </>
      )}
    </Dialog>
  );
}
