import { useState, type ReactElement } from 'react';
import type { Phrase } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';
import { Alarm, Button, Note, Row } from '../../ui/controls.js';

const SHOWN_AT_FIRST = 5;
const SHOWN_PER_PRESS = 50;

/** A file's first few warnings, and the way to the rest. `count` includes any that were not kept. */
export function Warnings({ warnings, count }: { warnings: readonly Phrase[]; count: number }): ReactElement {
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <>
      {warnings.slice(0, shown).map((warning, i) => (
        <Alarm as="p" key={i}>
          {t(warning)}
        </Alarm>
      ))}
      {count > shown && (
        <Row>
          <Note>
            {t('And {count, plural, one {# more warning} other {# more warnings}}.', {
              count: count - shown,
            })}
          </Note>
          {warnings.length > shown && (
            <Button onClick={() => setShown(Math.min(shown + SHOWN_PER_PRESS, warnings.length))}>
              {t('Show more')}
            </Button>
          )}
        </Row>
      )}
    </>
  );
}
