import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Caption } from '../../ui/controls.js';
import { COMPACT } from './media.js';

const List = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: 4px 44px;

  div {
    display: flex;
    flex-direction: column-reverse;
  }

  dd {
    font: 600 34px/1.1 var(--serif);
  }

  @media ${COMPACT} {
    column-gap: 22px;

    dd {
      font-size: 24px;
    }
  }
`;

/** Large numbers over their captions. One that is still being worked out shows as a dash. */
export function Figures({ figures }: { figures: Record<string, ReactNode> }): ReactElement {
  return (
    <List>
      {Object.entries(figures).map(([caption, figure]) => (
        <div key={caption}>
          <Caption as="dt">{caption}</Caption>
          <dd>{figure ?? '–'}</dd>
        </div>
      ))}
    </List>
  );
}
