import type { FunctionComponent } from 'react';
import { css, styled, type RuleSet } from 'styled-components';
import { Link } from 'wouter';
import type { Styled } from '../../react/internal.js';

/** `$primary` fills a button; `$quiet` leaves only its words. */
export type ButtonKind = { $primary?: boolean; $quiet?: boolean };

/** The look of a button. */
export const buttonLook: RuleSet<ButtonKind> = css<ButtonKind>`
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  min-height: 40px;
  padding: 0 15px;
  border: 1px solid ${({ $quiet }) => ($quiet ? 'transparent' : 'var(--ink)')};
  border-radius: 3px;
  background: ${({ $primary }) => ($primary ? 'var(--ink)' : 'transparent')};
  color: ${({ $primary }) => ($primary ? 'var(--paper)' : 'var(--ink)')};
  font: 600 15px/1.15 var(--sans);
  text-decoration: none;
  cursor: pointer;
  touch-action: manipulation;
  /* Its colours are the system's by then, and the browser's backplate would hide a filled button's words. */
  forced-color-adjust: none;

  @media (hover: hover) {
    &:hover {
      background: color-mix(in srgb, var(--ink) ${({ $primary }) => ($primary ? 86 : 9)}%, var(--paper));
    }
  }

  &[aria-pressed='true'] {
    background: var(--ink);
    color: var(--paper);

    @media (forced-colors: active) {
      border: 3px solid Highlight;
    }
  }

  &:disabled,
  &[aria-disabled='true'] {
    border-color: var(--rule);
    background: transparent;
    color: var(--soft);
    cursor: default;
  }
`;

/** A button. */
export const Button: Styled<'button', ButtonKind> = styled.button.attrs((props) => ({
  type: props.type ?? 'button',
}))<ButtonKind>`
  ${buttonLook}
`;

type LinkProps = ButtonKind & { href: string };

/** A link to another screen that looks like a button. */
export const LinkButton: Styled<'a', LinkProps> = styled<FunctionComponent<LinkProps>>(Link)`
  ${buttonLook}
`;

/** Controls side by side, wrapping when they must. */
export const Row: Styled = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
`;

/** Blocks one under another. */
export const Stack: Styled<'div', { $gap?: number }> = styled.div<{ $gap?: number }>`
  display: flex;
  flex-direction: column;
  gap: ${({ $gap = 12 }) => $gap}px;
  min-width: 0;
`;

/** A column of text at a width that is easy to read. */
export const Prose: Styled = styled(Stack)`
  max-width: 44em;
  padding-top: 12px;
  overflow-wrap: anywhere;
`;

/** A heading with a caption at the far end of its line. */
export const HeadingRow: Styled = styled.div`
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 12px;
`;

/** Small capitals that label something. */
export const Caption: Styled<'span'> = styled.span`
  color: var(--soft);
  font: 400 12px/1.4 var(--sans);
  letter-spacing: 0.07em;
  text-transform: uppercase;
`;

/** A quiet line of explanation. */
export const Note: Styled<'p'> = styled.p`
  color: var(--soft);
  font-size: 14px;
`;

/** Damage, or whatever else must catch the eye. */
export const Alarm: Styled<'strong'> = styled.strong`
  color: var(--hit);
`;

/** A raised panel. */
export const Card: Styled<'div', { $gap?: number }> = styled(Stack)`
  padding: 14px 16px;
  border: 1px solid var(--rule);
  background: var(--card);
`;

/** Keeps something off the screen but not from screen readers. */
export const offScreen: RuleSet = css`
  position: absolute;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
  white-space: nowrap;
`;

/** Text for screen readers alone. */
export const Spoken: Styled<'span'> = styled.span`
  ${offScreen}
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
  text-align: left;

  ${Caption} {
    display: block;
  }
`;
