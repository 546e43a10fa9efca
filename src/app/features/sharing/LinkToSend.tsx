import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { rich, t, useLanguage } from '../../../languages/internal.js';
import { Alarm, Button, Card, Field, Note, Row, Stack } from '../../ui/controls.js';
import { addressOf, copyText, ShareButton } from './Copy.js';
import { QrCode } from './QrCode.js';

/** It goes on to a new line whole, if it can. */
const Command = styled.code`
  display: inline-block;
`;

const ONLY_THIS_MACHINE = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/;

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
      {ONLY_THIS_MACHINE.test(location.hostname) && (
        <Card>
          <p>
            {rich(
              '<alarm>This link works only on this computer.</alarm> For a friend on your network, start the game with {command} or {otherCommand}, and invite them from the address that it prints for a phone.',
              {
                alarm: (text) => <Alarm>{text}</Alarm>,
                command: <Command dir="ltr">npm start -- --host 0.0.0.0</Command>,
                otherCommand: <Command dir="ltr">battleships serve --host 0.0.0.0</Command>,
              },
            )}
          </p>
        </Card>
      )}
    </>
  );
}
