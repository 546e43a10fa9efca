import { Component, createContext, use, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'wouter';
import { messageOf, t } from '../../languages/internal.js';
import { useStored } from '../services/storage/Collection.js';
import { browserStorage } from '../services/storage/SafeStorage.js';
import { Button, LinkButton, Prose, Row } from '../ui/controls.js';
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

/** Opens the screen afresh. */
const Reopen = createContext(() => {});

/** For an address whose game this browser does not have. It looks again as games arrive from the server's copy. */
export function NoSuchGame(): ReactElement {
  const reopen = use(Reopen);
  const [path] = useLocation();
  const isStored = useStored(() => browserStorage.get(`game:${path.split('/').at(-1)}`) !== null);
  const [wasStored] = useState(isStored);
  useEffect(() => void (isStored && !wasStored && reopen()), [isStored, wasStored, reopen]);
  return (
    <DeadEnd title={t('No such game')}>
      {t('This browser’s logbook has no such game. To see one from elsewhere, open its replay link.')}
    </DeadEnd>
  );
}

type BarrierState = { error?: string; openings: number };

/** Catches a screen that crashes or fails to load. Give it the route as its key, so that leaving clears it. */
export class CrashBarrier extends Component<{ children: ReactNode }, BarrierState> {
  override state: BarrierState = { openings: 0 };
  readonly #reopen = (): void => this.setState(({ openings }) => ({ openings: openings + 1 }));

  static getDerivedStateFromError(error: unknown): { error: string } {
    return { error: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.error === undefined)
      return (
        <Reopen key={this.state.openings} value={this.#reopen}>
          {this.props.children}
        </Reopen>
      );
    return (
      <DeadEnd
        title={t('We have run aground')}
        actions={<Button onClick={() => location.reload()}>{t('Reload')}</Button>}
      >
        {t('This screen stopped working. Your saved games are untouched. The cause: {cause}', {
          cause: this.state.error,
        })}
      </DeadEnd>
    );
  }
}
