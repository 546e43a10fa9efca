import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { t, useLanguage } from '../../../languages/current.js';
import { Button, Note, Row, Stack } from '../../../ui/controls.js';
import { Field } from '../../controls/controls.js';
import { addressOf, copyText, ShareButton } from './Copy.js';
import { LoopbackWarning } from './LoopbackWarning.js';
import { QrCode } from './QrCode.js';

type LinkToSendProps = { label: string; route: string; children: ReactNode };

/** A link to something on this server, to copy, share or scan. The children say what it is good for. */
export function LinkToSend({ label, route, children }: LinkToSendProps): ReactElement {
  const link = addressOf(route);
  const { tag } = useLanguage();
  const [outcome, setOutcome] = useState<{ words: string; tag: string }>();
  const field = useRef<HTMLInputElement>(null);
  async function copy(): Promise<void> {
    field.current!.select();
    setOutcome({ words: await copyText(link), tag });
  }
  return (
    <>
      <Field>
        {label}
        <input ref={field} readOnly dir="ltr" value={link} onFocus={(event) => event.target.select()} />
      </Field>
      <Row style={{ alignItems: 'start', gap: 14 }}>
        <QrCode text={link} label={t('The link as a QR code')} />
        <Stack $gap={8} style={{ flex: '1 1 115px' }}>
          <Row>
            <Button $primary onClick={copy}>
              {t('Copy // verb')}
            </Button>
            <ShareButton text={link} />
          </Row>
          <Note role="status">{outcome?.tag === tag ? outcome.words : children}</Note>
        </Stack>
      </Row>
      <LoopbackWarning />
    </>
  );
}
