import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';

const Links = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 0 min(26px, 4.5vw);

  a {
    padding: 9px 0;
    color: var(--soft);
    text-decoration: none;

    &:hover {
      color: var(--ink);
    }

    &[aria-current] {
      color: var(--ink);
      font-weight: 600;
      text-decoration: underline 2px var(--hit);
      text-underline-offset: 6px;
    }
  }
`;

const SCREENS = [
  { name: 'Battle', href: '/', owns: /^\/(pass|live.*)?$/ },
  { name: 'Daily', href: '/daily', owns: /^\/daily/ },
  { name: 'Puzzles', href: '/puzzles', owns: /^\/(puzzles|booklet)/ },
  { name: 'Logbook', href: '/logbook', owns: /^\/(logbook|review)/ },
];

/** Links to the main screens. */
export function Navigation({ onNavigate }: { onNavigate?(): void }): ReactElement {
  const [path] = useLocation();
  return (
    <Links aria-label="Screens">
      {SCREENS.map(({ name, href, owns }) => (
        <Link key={name} href={href} aria-current={owns.test(path) ? 'page' : undefined} onClick={onNavigate}>
          {name}
        </Link>
      ))}
    </Links>
  );
}
