import type { ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { Card, Row } from '../../ui/controls.js';
import { LinkButton } from '../controls/controls.js';

/** Says that live play is not available here, and offers the other ways to play a friend. */
export function NoServer({ title = t('Online play needs the server') }: { title?: string }): ReactElement {
  return (
    <Card>
      <h2>{title}</h2>
      <p role="alert">
        {t(
          'This page cannot reach one: you are offline, or this site is served without it. It will keep trying. // one: a server',
        )}
      </p>
      <Row>
        <LinkButton href="/pass">{t('Play on this device')}</LinkButton>
        <LinkButton href="/challenge">{t('Send a fleet to sink')}</LinkButton>
      </Row>
    </Card>
  );
}
