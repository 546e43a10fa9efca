// These take their colours from --ink, --paper and the like, which the site's theme and a widget's `Panel` both set.
import { css, styled, type RuleSet } from 'styled-components';
import type { Styled } from '../react/Styled.js';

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
  font: 600 15px/1.15 sans-serif;
  font-family: var(--sans);
  text-decoration: none;
  overflow-wrap: break-word;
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
  font: 400 12px/1.4 sans-serif;
  font-family: var(--sans);
  letter-spacing: 0.07em;
  text-transform: uppercase;

  /* Spacing would part letters that are joined. */
  &:lang(ar) {
    letter-spacing: 0;
  }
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
