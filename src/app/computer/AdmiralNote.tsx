import type { Rules } from 'battleships';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Learner } from '../../ai/roster.js';
import { t } from '../../languages/current.js';
import { Button, Note, Row } from '../../ui/controls.js';
import { OPPONENTS } from '../games/characters/cast.js';

const Dossier = lazy(() => import('./Dossier.js'));

const Warning = styled(Note)`
  flex: 1 1 150px;
`;

/** Tells the player that the Admiral or the Corsair learns, and leads to what it has learned. */
export function AdmiralNote({ who, rules }: { who: Learner; rules: Rules }): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Row>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('What {opponent} knows', { opponent: OPPONENTS[who].mention })}
      </Button>
      <Warning>{t('It learns from finished games only. // it: the opponent')}</Warning>
      <Suspense>{open && <Dossier who={who} rules={rules} onClose={() => setOpen(false)} />}</Suspense>
    </Row>
  );
}
