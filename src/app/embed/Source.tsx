import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const Code = styled.pre`
  overflow-wrap: anywhere;
  white-space: pre-wrap;
  padding: 12px 14px;
  border: 1px solid var(--rule);
  background: var(--card);
  font:
    12.5px/1.5 ui-monospace,
    monospace;
`;

/** Some code to copy. */
export function Source({ label, children }: { label: string; children: string }): ReactElement {
  return (
    <Code dir="ltr" role="group" aria-label={label}>
      {children}
    </Code>
  );
}
