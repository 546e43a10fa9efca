import { Component, createContext, type Context, type ReactElement, type ReactNode } from 'react';
import { messageOf, t } from '../../languages/current.js';
import { Button, Row } from '../../ui/controls.js';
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

/** Opens the screen afresh. */
export const Reopen: Context<() => void> = createContext(() => {});

type BarrierState = { crash?: { error: unknown }; openings: number };

/** Catches a screen that crashes or fails to load. Give it the route as its key, so that leaving clears it. */
export class CrashBarrier extends Component<{ children: ReactNode }, BarrierState> {
  override state: BarrierState = { openings: 0 };
  readonly #reopen = (): void => this.setState(({ openings }) => ({ openings: openings + 1 }));

  static getDerivedStateFromError(error: unknown): Partial<BarrierState> {
    return { crash: { error } };
  }

  override render(): ReactNode {
    if (!this.state.crash)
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
          cause: messageOf(this.state.crash.error),
        })}
      </DeadEnd>
    );
  }
}
