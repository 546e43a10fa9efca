import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Puzzle } from 'battleships/puzzle';
import { useMemo, useState, type ReactElement } from 'react';
import { checkInputSize } from '../../../domain/internal.js';
import { plural } from '../../model/words.js';
import { tabStorage } from '../../services/storage/SafeStorage.js';
import type { Ask } from '../../services/worker/ask.js';
import { useAnswer, type Question } from '../../services/worker/useAnswer.js';
import { Alarm, Button, Field, Note, Row } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';
import { FileButton } from '../../ui/FileButton.js';

const EXAMPLE = 'rows 3 1 1 1\ncols 1 2 1 ? 2\nfleet 3 2 1\ngiven A1 left, B4 single';
const TEXT_KEY = 'typed-puzzle';
/** A text area stalls on more than this. */
const MOST_SHOWN = 20_000;

async function textOf(file: File): Promise<string> {
  checkInputSize(file.size);
  return legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
}

type Source = { name: string; text: Promise<string> };

/** Reads puzzles from a file or from text, and lets the player pick one. The text is kept for this tab. */
export function OpenPuzzles({
  onOpen,
  onClose,
}: {
  onOpen(puzzle: Puzzle): void;
  onClose(): void;
}): ReactElement {
  const [text, setText] = useState(() => tabStorage.get(TEXT_KEY) ?? '');
  const [source, setSource] = useState<Source>();
  const [picked, setPicked] = useState('1');
  const [wanted, setWanted] = useState<{ find: Question<void> }>();
  const read = useAnswer(
    useMemo(() => (source ? async (ask: Ask) => ask('readPuzzles', await source.text) : null), [source]),
  );
  const problem = useAnswer(wanted?.find ?? null).problem ?? read.problem;
  const { value } = read;

  function show(typed: string): void {
    setText(typed);
    tabStorage.set(TEXT_KEY, typed.length <= MOST_SHOWN ? typed : null);
  }

  /** With no source, whatever was read before no longer stands. */
  function choose(next?: Source): void {
    setSource(next);
    setWanted(undefined);
    setPicked('1');
  }

  function chooseFile(file: File): void {
    const contents = textOf(file);
    choose({ name: file.name, text: contents });
    // So that a slip in it can be corrected here. A failure is shown by the reading.
    contents.then(
      (all) => all.length <= MOST_SHOWN && !text && show(all),
      () => {},
    );
  }

  function play(): void {
    const index = Number(picked) - 1;
    if (value!.first[index]) onOpen(value!.first[index]);
    else setWanted({ find: async (ask) => onOpen(await ask('puzzleIn', await source!.text, index)) });
  }

  return (
    <Dialog title="Open a puzzle" onClose={onClose}>
      <Field>
        Type one like this, or paste a puzz.link address, a Boats game id, or a file from bpg, CSPLib or a
        Bimaru course
        <textarea
          rows={5}
          spellCheck={false}
          placeholder={EXAMPLE}
          value={text}
          onChange={(event) => (show(event.target.value), choose())}
        />
      </Field>
      <Row>
        <Button onClick={() => choose({ name: 'Your text', text: Promise.resolve(text) })}>
          Read the text
        </Button>
        <FileButton label="Choose a file" onFile={chooseFile} />
      </Row>
      {problem && (
        <Alarm role="alert">
          {source!.name}: {problem}
        </Alarm>
      )}
      <div role="status">
        <Note>
          {value
            ? `${source!.name} holds ${plural(value.count, 'puzzle')}.`
            : source && !problem && 'Reading…'}
        </Note>
        {value?.warnings.map((warning, i) => (
          <Alarm as="p" key={i}>
            {warning}
          </Alarm>
        ))}
      </div>
      {value && (
        <>
          <Field>
            Which puzzle
            {value.count > value.first.length ? (
              <input
                type="number"
                min={1}
                max={value.count}
                value={picked}
                onChange={(event) => setPicked(event.target.value)}
              />
            ) : (
              <select
                value={Number(picked) - 1}
                onChange={(event) => setPicked(String(Number(event.target.value) + 1))}
              >
                {value.first.map(({ rowTallies, colTallies, givens, shipSquares = [] }, i) => (
                  <option key={i} value={i}>
                    Puzzle {i + 1}: {rowTallies.length}×{colTallies.length},{' '}
                    {plural(givens.length + shipSquares.length, 'given')}
                  </option>
                ))}
              </select>
            )}
          </Field>
          <Button $primary onClick={play}>
            Play it
          </Button>
        </>
      )}
    </Dialog>
  );
}
