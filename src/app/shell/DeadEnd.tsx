import { Component, type ReactElement, type ReactNode } from 'react';
import { messageOf } from '../services/worker/useAnswer.js';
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
            Back to the battle
          </LinkButton>
        </Row>
      </Prose>
    </Page>
  );
}

/** For an address whose game this browser does not have. */
export function NoSuchGame(): ReactElement {
  return (
    <DeadEnd title="No such game">
      This browser’s logbook has no such game. To see one from elsewhere, open its replay link.
    </DeadEnd>
  );
}

/** Catches a screen that crashes or fails to load. Give it the route as its key, so that leaving clears it. */
export class CrashBarrier extends Component<{ children: ReactNode }, { error?: string }> {
  override state: { error?: string } = {};

  static getDerivedStateFromError(error: unknown): { error: string } {
    return { error: messageOf(error) };
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    return (
      <DeadEnd
        title="We have run aground"
        actions={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        This screen stopped working. Your saved games are untouched. The cause: {this.state.error}
      </DeadEnd>
    );
  }
}
