import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Puzzle } from 'battleships/puzzle';
import { useMemo, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { numberIn } from '../../text/numberIn.js';
import { checkInputSize } from '../../text/text.js';
import { Alarm, Button, Note, Row, Stack } from '../../ui/controls.js';
import { Field } from '../controls/controls.js';
import { Dialog } from '../controls/Dialog.js';
import { FileButton } from '../controls/FileButton.js';
import { NumberInput } from '../controls/NumberInput.js';
import { browserState } from '../storage/browserState.js';
import type { Ask } from '../worker/ask.js';
import { useAnswer, type Question } from '../worker/useAnswer.js';
import { Warnings } from './Warnings.js';

const EXAMPLE = 'rows 3 1 1 1\ncols 1 2 1 ? 2\nfleet 3 2 1\ngiven A1 left, B4 single';
/** A text area stalls on more than this. */
const MOST_SHOWN = 20_000;
const MOST_STORED = 500_000;

/** A text that is too long for the tab's storage still outlasts the dialog. */
let unstoredText = '';

function keep(text: string): void {
  const fits = text.length <= MOST_STORED;
  unstoredText = fits ? '' : text;
  browserState.typedPuzzle.set(fits ? text : null);
}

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
  const [text, setText] = useState(() => browserState.typedPuzzle.get() ?? unstoredText);
  // A file's text, while what was typed keeps it out of the box.
  const [fileText, setFileText] = useState<string>();
  const box = useRef<HTMLTextAreaElement>(null);
  const isTyped = useRef(true);
  const [source, setSource] = useState<Source>();
  const latest = useRef<Source>(undefined);
  const [picked, setPicked] = useState('1');
  const [wanted, setWanted] = useState<{ find: Question<void> }>();
  const read = useAnswer(
    useMemo(() => (source ? async (ask: Ask) => ask('readPuzzles', await source.text) : null), [source]),
  );
  const problem = useAnswer(wanted?.find ?? null).problem ?? read.problem;
  const { value } = read;

  function show(next: string, from: 'player' | 'file'): void {
    isTyped.current = from === 'player';
    setText(next);
    keep(next);
  }

  /** With no source, whatever was read before no longer stands. */
  function choose(next?: Source): void {
    latest.current = next;
    setSource(next);
    setFileText(undefined);
    setWanted(undefined);
    setPicked('1');
  }

  function chooseFile(file: File): void {
    const chosen = { name: file.name, text: textOf(file) };
    choose(chosen);
    // The box shows the file, so that a slip can be corrected by its line, but what was typed there stays.
    const isFree = !isTyped.current || !text.trim();
    if (isFree) show('', 'file');
    chosen.text.then(
      (all) => {
        if (latest.current !== chosen || !all || all.length > MOST_SHOWN || all.includes('\0')) return;
        if (isFree) show(all, 'file');
        else setFileText(all);
      },
      () => {}, // the reading shows the failure
    );
  }

  function replaceText(): void {
    show(fileText!, 'file');
    setFileText(undefined);
    box.current!.focus();
  }

  function readText(): void {
    // A file that is too long for the box is still what was chosen.
    if (text || !source) choose({ name: t('Your text'), text: Promise.resolve(text) });
  }

  function play(event: FormEvent): void {
    event.preventDefault();
    const index = numberIn(picked) - 1;
    if (value!.first[index]) onOpen(value!.first[index]);
    else setWanted({ find: async (ask) => onOpen(await ask('puzzleIn', await source!.text, index)) });
  }

  return (
    <Dialog title={t('Open a puzzle')} onClose={onClose}>
      <Field>
        {t(
          'Type one like this, or paste a puzzle’s link, a Boats game id, a digit grid, or a file from bpg, CSPLib or a Bimaru course',
        )}
        <textarea
          ref={box}
          dir="ltr"
          rows={5}
          spellCheck={false}
          placeholder={EXAMPLE}
          value={text}
          onChange={(event) => (show(event.target.value, 'player'), choose())}
        />
      </Field>
      <Row>
        <Button onClick={readText}>{t('Read the text')}</Button>
        <FileButton label={t('Choose a file')} onFile={chooseFile} />
        {fileText && <Button onClick={replaceText}>{t('Replace the text with the file’s')}</Button>}
      </Row>
      {problem && <Alarm role="alert">{t('{file}: {problem}', { file: source!.name, problem })}</Alarm>}
      <Stack role="status" $gap={8}>
        <Note>
          {value
            ? t('{file} holds {count, plural, one {# puzzle} other {# puzzles}}.', {
                file: source!.name,
                count: value.count,
              })
            : source && !problem && t('Reading…')}
        </Note>
        {value && <Warnings warnings={value.warnings} count={value.warningCount} />}
      </Stack>
      {value && (
        <Stack as="form" onSubmit={play}>
          <Field>
            {t('Which puzzle')}
            {value.count > value.first.length ? (
              <NumberInput min={1} max={value.count} value={picked} onChange={setPicked} />
            ) : (
              <select
                value={Number(picked) - 1}
                onChange={(event) => setPicked(String(Number(event.target.value) + 1))}
              >
                {value.first.map(({ rowTallies, colTallies, givens, shipSquares = [] }, i) => (
                  <option key={i} value={i}>
                    {t(
                      'Puzzle {number}: {size}, {count, plural, one {# given} other {# givens}} // squares shown from the start',
                      {
                        number: i + 1,
                        size: `${rowTallies.length}×${colTallies.length}`,
                        count: givens.length + shipSquares.length,
                      },
                    )}
                  </option>
                ))}
              </select>
            )}
          </Field>
          <Button $primary type="submit">
            {t('Play it // a puzzle')}
          </Button>
        </Stack>
      )}
    </Dialog>
  );
}
