import type { ReactElement } from 'react';
import { Card, LinkButton, Row } from '../../ui/controls.js';

/** Says that live play cannot be had here, and offers the other ways to play a friend. */
export function NoServer({ title = 'Live play needs the server' }: { title?: string }): ReactElement {
  return (
    <Card>
      <h2>{title}</h2>
      <p role="alert">
        This page cannot reach one: you are offline, or this site is served without it. It will keep trying.
      </p>
      <Row>
        <LinkButton href="/pass">Play on this device</LinkButton>
        <LinkButton href="/challenge">Send a fleet to sink</LinkButton>
      </Row>
    </Card>
  );
}
