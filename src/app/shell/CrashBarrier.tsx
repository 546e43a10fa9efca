import { Component, createContext, type Context, type ReactNode } from 'react';
import { messageOf, t } from '../../languages/current.js';
import { Button } from '../../ui/controls.js';
import { DeadEnd } from './DeadEnd.js';

/** Gives the function that remounts the current screen, so that it reads storage again. */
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
