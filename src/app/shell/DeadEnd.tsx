import type { ReactElement, ReactNode } from 'react';
import { t } from '../../languages/current.js';
import { Row } from '../../ui/controls.js';
import { LinkButton, Prose } from '../controls/controls.js';
import { Page } from './Page.js';

type DeadEndProps = { title: string; children: ReactNode; actions?: ReactNode };

/** A screen with nothing to show but the reason, and a way back. */
export function DeadEnd({ title, children, actions }: DeadEndProps): ReactElement {
  return (
    <Page title={title} headed>
      <Prose>
        <h1>{title}</h1>
        <p role="alert">{children}</p>
        <Row>
          {actions}
          <LinkButton href="/" $primary>
            {t('Back to the battle')}
          </LinkButton>
        </Row>
      </Prose>
    </Page>
  );
}
