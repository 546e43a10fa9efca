import type { ComponentProps, CSSProperties, ReactElement } from 'react';
import { styled } from 'styled-components';
import { geometryOf, type GridShape } from '../../react/grid/geometry.js';

const Frame = styled.div`
  --battleships-min-square: var(--least-square, 24px);
  --fitted: calc(var(--room) * var(--aspect));
  --least: calc(var(--across) * var(--battleships-min-square));
  /* Nothing while the board fits, and room for a scrollbar as soon as it does not. */
  --scrollbar: clamp(0px, (var(--least) - var(--fitted)) * 1000, 16px);
  width: min(100%, max(var(--fitted), var(--least) + var(--scrollbar)));
  margin-inline: auto;

  & > :first-child {
    max-height: calc(var(--room) + 2px);
  }
`;

/** Makes a board as large as fits the height `--room`. Rather than shrink its squares too far, it scrolls. */
export function BoardFrame({ size, ...rest }: { size: GridShape } & ComponentProps<'div'>): ReactElement {
  const { width, height } = geometryOf(size);
  return <Frame {...rest} style={{ '--aspect': width / height, '--across': width / 100 } as CSSProperties} />;
}

/** Moves the focus to a board's tab stop. */
export function focusBoard(frame: HTMLElement | null): void {
  frame?.querySelector<HTMLElement>('[role="grid"] [tabindex="0"]')?.focus({ preventScroll: true });
}
