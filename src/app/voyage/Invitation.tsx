import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { t } from '../../languages/current.js';
import { lazyExtra } from '../controls/lazyExtra.js';
import { COMPACT } from '../controls/media.js';
import { standings, useStandings } from './progress.js';
import { StarRow } from './StarRow.js';

/** A card like today's or, in a compact header, a pill. */
const Pennant = styled.span`
  display: block;
  min-width: 0;

  a {
    display: flex;
    align-items: center;
    gap: 10px;
    margin-bottom: 4px;
    padding: 8px 12px;
    border: 1px solid var(--brass);
    background: var(--card);
    font: 600 19px var(--serif);
    text-decoration: none;
    outline-offset: -3px;
  }

  bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  @media ${COMPACT} {
    a {
      gap: 6px;
      min-height: 32px;
      margin: 0;
      padding: 0 10px;
      border-radius: 16px;
      font: 600 14px var(--sans);
    }
  }

  /* A small phone on its side has the Voyage's tab in the same header, and no room for both. */
  @media (max-width: 719px) and (min-aspect-ratio: 5/4) {
    display: none;
  }
`;

// A newcomer need not wait for the list of missions.
const NextMission = lazyExtra(() => import('./NextMission.js'));

/** On the first screen: invites a newcomer to the Voyage, and offers anyone else their next mission. */
export default function Invitation(): ReactElement {
  useStandings();
  return (
    <Pennant>
      <Link href="/voyage">
        <StarRow earned={1} of={1} size={20} />
        <bdi>{standings.ids().length > 0 ? <NextMission /> : t('Begin the Voyage')}</bdi>
      </Link>
    </Pennant>
  );
}
