import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import { Button, Caption, Note, Stack } from '../../../ui/controls.js';
import type { Rival } from '../../games/score.js';
import { post } from '../../server/post.js';
import { requestSync } from '../../server/syncRequests.js';
import { useStored } from '../../storage/Collection.js';
import { blocked, isBlocked, rivals as allRivals } from '../seats/rivals.js';

const MOST_LISTED = 8;

const List = styled.ul`
  list-style: none;

  li {
    display: flex;
    align-items: center;
    gap: 10px;
    padding: 4px 0;
    border-bottom: 1px solid var(--rule);
  }

  b {
    flex: 1;
    overflow-wrap: anywhere;
  }
`;

const pastOpponents = (): Rival[] =>
  allRivals()
    .filter((rival) => rival.id && !isBlocked(rival))
    .slice(0, MOST_LISTED);

/** Past opponents, each to be invited again with one press, and those who have been blocked. */
export function Rivals({ onInvite }: { onInvite(id: string): void }): ReactNode {
  const [rivals, barred] = [useStored(pastOpponents), useStored(blocked)];
  if (rivals.length + barred.length === 0) return null;
  return (
    <Stack $gap={0}>
      <h2>
        <Caption>{t('People you have played')}</Caption>
      </h2>
      <List aria-label={t('People you have played')}>
        {rivals.map(({ id, name, score }) => (
          <li key={id}>
            <b>
              <bdi>{name}</bdi>
            </b>
            <Note>
              {score.won}–{score.lost}
            </Note>
            <Button aria-label={t('Play again: {name}', { name })} onClick={() => onInvite(id!)}>
              {t('Play again')}
            </Button>
          </li>
        ))}
        {barred.map(({ id, name }) => (
          <li key={id}>
            <b>
              <bdi>{name}</bdi>
            </b>
            <Note>{t('Blocked // a person')}</Note>
            <Button
              aria-label={t('Unblock {name}', { name })}
              onClick={() => post({ type: 'unblock', player: id }).then(requestSync)}
            >
              {t('Unblock')}
            </Button>
          </li>
        ))}
      </List>
    </Stack>
  );
}
