import type { FunctionComponent } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import type { Styled } from '../../react/Styled.js';
import { Button, buttonLook, Caption, Stack, type ButtonKind } from '../../ui/controls.js';
import { COMPACT } from './media.js';

type LinkProps = ButtonKind & { href: string; state?: object };

/** A link to another screen that looks like a button. */
export const LinkButton: Styled<'a', LinkProps> = styled<FunctionComponent<LinkProps>>(Link)`
  ${buttonLook}
`;

/** A column of text at a width that is easy to read. */
export const Prose: Styled = styled(Stack)`
  max-width: 44em;
  padding-top: 12px;
  overflow-wrap: anywhere;
`;

/** A label above its input. */
export const Field: Styled<'label'> = styled.label`
  display: flex;
  flex-direction: column;
  gap: 3px;
  min-width: 0;
  color: var(--soft);
  font-size: 14px;

  input,
  select,
  textarea {
    width: 100%;
    min-height: 40px;
    padding: 6px 10px;
    border: 1px solid var(--soft);
    border-radius: 3px;
    background: var(--card);
    color: var(--ink);
    font: 16px var(--sans);
  }
`;

/** A narrow column in the middle of the page, for a short form or a message. */
export const Column: Styled<'div', { $gap?: number }> = styled(Stack)`
  max-width: 520px;
  margin: min(4dvh, 32px) auto 0;
  overflow-wrap: anywhere;

  @media ${COMPACT} {
    gap: 8px;
    margin-top: 4px;
  }

  & > button {
    min-height: 48px;
    font-size: 17px;
  }
`;

/** A button drawn as a small card: a caption over what it stands for. */
export const Tile: Styled<'button'> = styled(Button)`
  justify-content: start;
  min-height: 48px;
  padding: 0 10px;
  border-color: var(--rule);
  background: var(--card);
  text-align: start;

  ${Caption} {
    display: block;
  }
`;
