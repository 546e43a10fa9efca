import { useState, type ReactElement } from 'react';
import { plural } from '../../model/words.js';
import { Alarm, Button, Note, Row } from '../../ui/controls.js';

const SHOWN_AT_FIRST = 5;
const SHOWN_PER_PRESS = 50;

/** A file's first few warnings, and the way to the rest. */
export function Warnings({ warnings }: { warnings: readonly string[] }): ReactElement {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <>
      {warnings.slice(0, shown).map((warning, i) => (
        <Alarm as="p" key={i}>
          {warning}
        </Alarm>
      ))}
      {warnings.length > shown && (
        <Row>
          <Note>{`And ${plural(warnings.length - shown, 'more warning')}.`}</Note>
          <Button onClick={() => setShown(shown + SHOWN_PER_PRESS)}>Show more</Button>
        </Row>
      )}
    </>
  );
}
