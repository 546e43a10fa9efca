import { memo, type NamedExoticComponent } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';
import { phrase } from '../../domain/support/phrase.js';
import { t, useLanguage } from '../../languages/current.js';
import { Spoken } from '../../ui/controls.js';
import { COMPACT, COMPACT_WIDE } from '../controls/media.js';
import { useWaiting } from './waitingGames.js';

const Links = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 0 clamp(14px, 1.9vw, 26px);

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
      text-decoration: underline;
      text-decoration-color: var(--hit);
      text-decoration-thickness: 2px;
      text-underline-offset: 6px;
    }
  }

  /* On an upright phone or tablet they are a bar at the foot. */
  @media ${COMPACT} {
    &[data-bar] {
      position: fixed;
      inset: auto 0 0;
      gap: 0;
      height: var(--foot);
      border-top: 3px double var(--ink);
      background: var(--card);

      a {
        flex: auto;
        font-size: clamp(13px, 4vw, 16px);
        line-height: 1.45rem;
        text-align: center;
      }
    }
  }

  @media ${COMPACT_WIDE} {
    &[data-bar] {
      position: static;
      flex: none;
      gap: 2.4vw;
      height: auto;
      margin-inline-start: 2.4vw;
      border: 0;
      background: none;

      a {
        font-size: 14px;
      }
    }
  }
`;

const Count = styled.b`
  margin-inline-start: 5px;
  padding: 1px 7px;
  border-radius: 1em;
  background: var(--hit);
  color: var(--paper);
  font-size: 13px;
  display: inline-block;
`;

const SCREENS = [
  {
    name: phrase('Battle // a tab: keep it short'),
    href: '/',
    owns: /^\/($|battle|pass|live|join|tournament|watch)/,
  },
  { name: phrase('Voyage // a tab: keep it short'), href: '/voyage', owns: /^\/voyage/ },
  { name: phrase('Daily // a tab: keep it short'), href: '/daily', owns: /^\/daily/ },
  { name: phrase('Puzzles // a tab: keep it short'), href: '/puzzles', owns: /^\/(puzzles|booklet)/ },
  { name: phrase('Logbook // a tab: keep it short'), href: '/logbook', owns: /^\/(logbook|review)/ },
];

type NavigationProps = { onNavigate?(): void };

/** Links to the main screens: in the header or a bar, or with `onNavigate` in the menu. */
export const Navigation: NamedExoticComponent<NavigationProps> = memo(function Navigation({
  onNavigate,
}: NavigationProps) {
  useLanguage();
  const [path] = useLocation();
  const waiting = useWaiting().length;
  return (
    <Links aria-label={t('Screens')} data-bar={onNavigate ? undefined : ''}>
      {SCREENS.map(({ name, href, owns }) => (
        <Link key={href} href={href} aria-current={owns.test(path) ? 'page' : undefined} onClick={onNavigate}>
          {t(name)}
          {href === '/' && waiting > 0 && (
            <Count>
              <Spoken>
                {t(', games waiting for you: {count} // read out after the Battle tab', { count: waiting })}
              </Spoken>
              <span aria-hidden="true">{waiting}</span>
            </Count>
          )}
        </Link>
      ))}
    </Links>
  );
});
