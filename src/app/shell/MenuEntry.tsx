import { useId, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { buttonLook, type ButtonKind } from '../../ui/controls.js';

const Entry = styled.button<ButtonKind>`
  ${buttonLook}
  flex-direction: column;
  align-items: start;
  justify-content: center;
  gap: 2px;
  padding: 6px 11px;
  border-color: var(--rule);
  background: var(--card);
  text-align: start;

  small {
    color: var(--soft);
    font-size: 13px;
    font-weight: 400;
  }
`;

type MenuEntryProps = { name: string; note: string; href?: string; onClick(): void };

/** A button, or with `href` a link, that says under its name what it does. */
export function MenuEntry({ name, note, href, onClick }: MenuEntryProps): ReactElement {
  const id = useId();
  return (
    <Entry
      {...(href ? { as: Link, href } : { type: 'button' })}
      aria-labelledby={id}
      aria-describedby={`${id}-note`}
      onClick={onClick}
    >
      <span id={id}>{name}</span>
      <small id={`${id}-note`}>{note}</small>
    </Entry>
  );
}
