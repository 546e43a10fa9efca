import { useState, type FormEvent, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { t } from '../../../languages/internal.js';
import { inAscii } from '../../model/typed.js';
import { Alarm, Button, Field, Row, Spoken, Stack } from '../../ui/controls.js';

/** Takes a code that was read out: six letters are a tournament's, and eight characters a device's. */
export function HaveACode(): ReactElement {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  function follow(event: FormEvent): void {
    event.preventDefault();
    const code = inAscii(typed).replace(/[\s-]/g, '').toUpperCase();
    if (/^[A-Z]{6}$/.test(code)) navigate(`/tournament/${code}`);
    else if (/^[A-Z\d]{8}$/.test(code)) navigate(`/link/${code}`);
    else setWrong(true);
  }
  return (
    <Stack as="form" $gap={4} onSubmit={follow}>
      <Row>
        <Field style={{ flex: 1 }}>
          <Spoken>{t('Have a code?')}</Spoken>
          <input
            value={typed}
            dir={typed ? 'ltr' : undefined}
            placeholder={t('Have a code?')}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            aria-invalid={isWrong}
            onChange={(event) => (setTyped(event.target.value), setWrong(false))}
          />
        </Field>
        <Button type="submit">{t('Join // a game or a tournament')}</Button>
      </Row>
      {isWrong && (
        <Alarm role="alert">
          {t('A tournament’s code has six letters, and a device’s has eight characters.')}
        </Alarm>
      )}
    </Stack>
  );
}
