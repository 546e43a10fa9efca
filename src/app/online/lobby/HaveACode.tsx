import { useEffect, useRef, useState, type FormEvent, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { sentences, t } from '../../../languages/current.js';
import { Alarm, Button, Row, Spoken, Stack } from '../../../ui/controls.js';
import { Field } from '../../controls/controls.js';
import { routeFor } from '../../../live/routeFor.js';

/** Takes a code that was read out, or a link that was pasted. With `isAlone`, the box takes the focus. */
export function HaveACode({ isAlone }: { isAlone?: boolean }): ReactElement {
  const [, navigate] = useLocation();
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => void (isAlone && input.current!.focus()), [isAlone]);
  function follow(event: FormEvent): void {
    event.preventDefault();
    const route = routeFor(typed);
    if (route) navigate(route);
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
            ref={input}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            aria-invalid={isWrong}
            onChange={(event) => (setTyped(event.target.value), setWrong(false))}
          />
        </Field>
        <Button $primary={isAlone} type="submit">
          {t('Join // a game or a tournament')}
        </Button>
      </Row>
      {isWrong && (
        <Alarm role="alert">
          {sentences(
            t('A tournament’s code has six letters, and a device’s has eight characters.'),
            t('You can also paste a whole link.'),
          )}
        </Alarm>
      )}
    </Stack>
  );
}
