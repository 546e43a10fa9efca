import { useState, type ReactElement } from 'react';
import { Button, Field, Note, Row } from '../../ui/controls.js';
import { Dialog } from '../../ui/Dialog.js';

/** The full address of a route of this site. */
export function addressOf(route: string): string {
  return `${location.href.split(/[?#]/)[0]}#${route}`;
}

type CopyProps = { label: string; title: string; text(): string; note: string; primary?: boolean };

/** A button that copies some text, and shows it too, in case the browser refuses. */
export function Copy({ label, title, text, note, primary }: CopyProps): ReactElement {
  const [shown, setShown] = useState<{ text: string; outcome: string } | null>(null);

  async function copy(): Promise<void> {
    const value = text();
    setShown({ text: value, outcome: '' });
    let outcome = 'Copied to the clipboard.';
    try {
      await navigator.clipboard.writeText(value);
    } catch {
      outcome = 'Select the text above, and copy it.';
    }
    setShown((current) => current && { ...current, outcome });
  }

  return (
    <>
      <Button $primary={primary} onClick={copy}>
        {label}
      </Button>
      {shown && (
        <Dialog title={title} onClose={() => setShown(null)}>
          <Field>
            {note}
            <textarea readOnly rows={4} value={shown.text} onFocus={(event) => event.target.select()} />
          </Field>
          <Row>
            {'share' in navigator && (
              <Button onClick={() => navigator.share({ text: shown.text }).catch(() => {})}>Share</Button>
            )}
            <Note role="status">{shown.outcome}</Note>
          </Row>
        </Dialog>
      )}
    </>
  );
}
