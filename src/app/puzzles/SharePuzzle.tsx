import { formatPuzzles, type Puzzle } from 'battleships/puzzle';
import { useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { Button, Note, Row } from '../../ui/controls.js';
import { Field } from '../controls/controls.js';
import { Dialog } from '../controls/Dialog.js';
import { frameSnippet, scriptSnippet, type Embedding } from '../embed/snippets.js';
import { copyText, ShareButton } from '../games/links/Copy.js';

type Offer = { label: string; note: string; text: string };

function offersFor(puzzle: Puzzle, result?: string): Offer[] {
  const embedding: Embedding = { widget: 'puzzle', puzzle: formatPuzzles([puzzle]).replace('\n\n', '\n') };
  return [
    ...(result ? [{ label: t('Result'), note: t('It gives nothing of the answer away'), text: result }] : []),
    {
      label: t('Snippet // of HTML'),
      note: t('Paste this into a web page, to show the puzzle there'),
      text: scriptSnippet(embedding, location.href),
    },
    {
      label: t('Frame // an HTML iframe'),
      note: t('The puzzle for a page that allows no scripts'),
      text: frameSnippet(embedding, location.href),
    },
  ];
}

/** A button that copies the result, if there is one, and offers the puzzle's snippets for other pages. */
export function SharePuzzle({ puzzle, result }: { puzzle: Puzzle; result?: string }): ReactElement {
  const [shown, setShown] = useState<{ offer: Offer; outcome: string } | null>(null);

  async function copy(offer: Offer): Promise<void> {
    setShown({ offer, outcome: '' });
    const outcome = await copyText(offer.text);
    setShown((current) => current && { ...current, outcome });
  }

  return (
    <>
      <Button onClick={() => copy(offersFor(puzzle, result)[0]!)}>
        {result ? t('Share // verb') : t('Embed // verb: put in a web page')}
      </Button>
      {shown && (
        <Dialog
          title={result ? t('Your result') : t('This puzzle in your page')}
          onClose={() => setShown(null)}
        >
          <Row role="group" aria-label={t('What to copy')}>
            {offersFor(puzzle, result).map((offer) => (
              <Button
                key={offer.label}
                aria-pressed={offer.label === shown.offer.label}
                onClick={() => copy(offer)}
              >
                {offer.label}
              </Button>
            ))}
          </Row>
          <Field>
            {shown.offer.note}
            <textarea
              dir={shown.offer.text === result ? undefined : 'ltr'}
              readOnly
              rows={5}
              value={shown.offer.text}
              onFocus={(event) => event.target.select()}
            />
          </Field>
          <Row>
            <ShareButton text={shown.offer.text} />
            <Note role="status">{shown.outcome}</Note>
          </Row>
        </Dialog>
      )}
    </>
  );
}
