import { styled } from 'styled-components';
import type { Styled } from '../../react/Styled.js';

/** Two columns, or on a phone one. */
export const Halves: Styled = styled.div`
  --room: 320px;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: start;
  gap: 16px 40px;
  max-width: 1200px;
  margin: 8px auto 0;
  overflow-wrap: anywhere;

  @media (max-width: 759px) {
    grid-template-columns: minmax(0, 1fr);
  }
`;
