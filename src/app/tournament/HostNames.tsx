import { useEffect, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { t } from '../../languages/current.js';
import type { Refusal } from '../../live/replies.js';
import type { Act } from '../../live/tournaments/requests.js';
import type { TypedName } from '../../live/tournaments/view.js';
import { Button, Card, Note, Row } from '../../ui/controls.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { nameIn, type Seen } from './seen.js';
import { tournamentWith } from './tournaments.js';

const List = styled.ul`
  list-style: none;

  li {
    display: flex;
    align-items: center;
    gap: 10px;
    border-bottom: 1px solid var(--rule);
  }

  li > span {
    flex: 1;
    overflow-wrap: anywhere;
  }

  small {
    display: inline-block;
    margin-inline: 0.5em;
    color: var(--soft);
  }
`;

/** The names that only the host may see. They are asked for apart, so that a big screen is never sent them. */
export function useTypedNames({ id, view, role: { isHost } }: Seen): readonly TypedName[] {
  const [names, setNames] = useState<readonly TypedName[]>([]);
  useEffect(() => {
    if (!isHost) return;
    let isLatest = true;
    void tournamentWith(id)
      .ask({ type: 'tournament', act: 'names', id })
      .then((reply) => isLatest && reply?.names && setNames(reply.names));
    return () => void (isLatest = false);
  }, [id, view, isHost]);
  return names;
}

/** The entrants whose names wait. */
export const waitingIn = (names: readonly TypedName[]): number[] =>
  names.filter(({ isRemoved }) => !isRemoved).map(({ entrant }) => entrant);

/** An entrant, under the name that the host knows. */
export type Named = Pick<TypedName, 'entrant' | 'name'> & { readonly drawn?: string };

type HostNamesProps = Seen & { names: readonly TypedName[]; onEdit(line: Named): void };

/** The names that wait to be shown, and those who were removed. After the end it has every person's and bot's name, to be changed. */
export function HostNames({ view, act, names, onEdit }: HostNamesProps): ReactNode {
  const [refusal, setRefusal] = useState<Refusal>();
  const run = (what: Act): void => void act(what).then(setRefusal);
  const shows = waitingIn(names);
  const shown =
    view.stage === 'over'
      ? view.standings.filter(({ entrant, computer }) => !computer && !shows.includes(entrant))
      : [];
  const lines: (Named & { isRemoved?: boolean })[] = [...names, ...shown];
  if (lines.length === 0) return null;
  return (
    <Card>
      <h2>{t('Names // of the players in a tournament')}</h2>
      {shows.length > 0 && (
        <>
          <Note>
            {t(
              'Only you see what these players typed. Everyone else sees a made-up name until you show them.',
            )}{' '}
            {view.stage === 'waiting' && t('Start shows them too.')}
          </Note>
          <Row>
            <Button onClick={() => run({ act: 'show', shows })}>{t('Show all names')}</Button>
          </Row>
        </>
      )}
      <RefusalNote refusal={refusal} />
      <List aria-label={t('Names // of the players in a tournament')}>
        {lines.map(({ entrant, name, drawn, isRemoved }) => (
          <li key={entrant}>
            <span>
              <b>
                <bdi>{name}</bdi>
              </b>{' '}
              {isRemoved && <small>{t('removed // beside the name of a player')}</small>}
              {shows.includes(entrant) && (
                <small>{t('shown as {name} // beside a typed name', { name: nameIn(view, entrant) })}</small>
              )}
            </span>
            {isRemoved ? (
              <Button
                $quiet
                aria-label={t('Put back: {name}', { name })}
                onClick={() => run({ act: 'restore', entrant })}
              >
                {t('Put back // undo the removal of a player')}
              </Button>
            ) : (
              <Button
                $quiet
                aria-haspopup="dialog"
                aria-label={t('Edit {name}', { name })}
                onClick={() => onEdit({ entrant, name, drawn })}
              >
                {t('Edit')}
              </Button>
            )}
          </li>
        ))}
      </List>
    </Card>
  );
}
