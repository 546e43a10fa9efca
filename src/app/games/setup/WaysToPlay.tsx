import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link, useLocation } from 'wouter';
import { phrase } from '../../../domain/support/phrase.js';
import { t } from '../../../languages/current.js';
import { CRAMPED } from '../../controls/media.js';
import { isStaticHost } from '../../server/staticHost.js';
import { useStored } from '../../storage/Collection.js';

const Ways = styled.nav`
  display: flex;

  a {
    flex: 1 1 auto;
    display: grid;
    place-items: center;
    min-height: 42px;
    padding: 0 6px;
    border: 1px solid var(--ink);
    font-size: clamp(13px, 3.7vw, 15px);
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
    text-decoration: none;
    overflow-wrap: normal;

    @media ${CRAMPED} {
      min-height: 34px;
    }
  }

  a + a {
    margin-inline-start: -1px;
  }

  a:first-child {
    border-start-start-radius: 3px;
    border-end-start-radius: 3px;
  }

  a:last-child {
    border-start-end-radius: 3px;
    border-end-end-radius: 3px;
  }

  [aria-current] {
    background: var(--ink);
    color: var(--paper);
    forced-color-adjust: none;
  }
`;

const ONLINE = '/live';

const WAYS = {
  '/': phrase('Computer'),
  '/pass': phrase('Two on this device'),
  [ONLINE]: phrase('Online // a tab: friends, strangers and tournaments'),
};

/** Who is across the table: a link to each way of playing a battle that this site has. */
export function WaysToPlay(): ReactElement {
  const [path] = useLocation();
  const lacksOnline = useStored(isStaticHost) && path !== ONLINE;
  return (
    <Ways aria-label={t('Who to play')}>
      {Object.entries(WAYS)
        .filter(([href]) => href !== ONLINE || !lacksOnline)
        .map(([href, name]) => (
          <Link key={href} href={href} aria-current={href === path ? 'page' : undefined}>
            {t(name)}
          </Link>
        ))}
    </Ways>
  );
}
