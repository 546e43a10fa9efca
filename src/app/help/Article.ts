import { styled } from 'styled-components';
import type { Styled } from '../../react/Styled.js';
import { Prose } from '../controls/controls.js';

/** A page of text, with headings and lists. */
export const Article: Styled = styled(Prose)`
  margin: 0 auto 24px;

  h2 {
    margin-top: 10px;
  }

  ul {
    padding-inline-start: 1.2em;
  }
`;
