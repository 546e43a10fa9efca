import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Bar = styled.progress`
  display: block;
  width: 100%;
  height: 14px;
  accent-color: var(--brass);
`;

/** A bar for work under way. Without a value, it shows only that work is going on. */
export function Progress({ label, share }: { label: string; share?: number }): ReactElement {
  return <Bar aria-label={label} value={share} />;
}
