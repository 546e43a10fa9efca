import { useState, type ReactElement, type ReactNode } from 'react';
import { t } from '../../../languages/current.js';
import { Button, Note, Row } from '../../../ui/controls.js';
import { Field } from '../../controls/controls.js';
import { Dialog } from '../../controls/Dialog.js';

/** The full address of a route of this site. */
export function addressOf(route: string): string {
  return `${location.href.split(/[?#]/)[0]}#${route}`;
}

/** Copies text if the browser allows it, and says what happened. */
export async function copyText(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return t('Copied to the clipboard.');
  } catch {
    return t('Select the text above, and copy it.');
  }
}

/** Opens the device's share sheet, where there is one. */
export function ShareButton({ text }: { text: string }): ReactNode {
  return (
    'share' in navigator && (
      <Button onClick={() => navigator.share({ text }).catch(() => {})}>{t('Share // verb')}</Button>
    )
  );
}

type CopyProps = { label: string; title: string; text(): string; note: string; primary?: boolean };

/** A button that copies some text, and shows it too, in case the browser refuses. */
export function Copy({ label, title, text, note, primary }: CopyProps): ReactElement {
  const [shown, setShown] = useState<{ text: string; outcome: string } | null>(null);

  async function copy(): Promise<void> {
    const value = text();
    setShown({ text: value, outcome: '' });
    const outcome = await copyText(value);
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
            <textarea
              readOnly
              dir="auto"
              rows={4}
              value={shown.text}
              onFocus={(event) => event.target.select()}
            />
          </Field>
          <Row>
            <ShareButton text={shown.text} />
            <Note role="status">{shown.outcome}</Note>
          </Row>
        </Dialog>
      )}
    </>
  );
}
