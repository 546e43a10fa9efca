import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';
import { phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';

const Ways = styled.nav`
  display: flex;
  border: 1px solid var(--ink);
  border-radius: 3px;

  a {
    flex: 1 1 auto;
    display: grid;
    place-items: center;
    min-height: 40px;
    padding: 0 6px;
    font-size: clamp(13px, 3.7vw, 15px);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
    text-decoration: none;
    overflow-wrap: normal;
  }

  a + a {
    border-inline-start: 1px solid var(--ink);
  }

  [aria-current] {
    background: var(--ink);
    color: var(--paper);
    forced-color-adjust: none;
  }
`;

const WAYS = {
  '/': phrase('Computer'),
  '/live': phrase('A friend online'),
  '/pass': phrase('Two on this device'),
};

/** Who is across the table: a link to each way of playing a battle. */
export function WaysToPlay(): ReactElement {
  const [path] = useLocation();
  return (
    <Ways aria-label={t('Who to play')}>
      {Object.entries(WAYS).map(([href, name]) => (
        <Link key={href} href={href} aria-current={href === path ? 'page' : undefined}>
          {t(name)}
        </Link>
      ))}
    </Ways>
  );
}
