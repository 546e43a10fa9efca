import type { ReactElement } from 'react';
import { Link } from 'wouter';
import { t } from '../../languages/current.js';
import { rulesTitle } from '../../ui/titles.js';
import { LinkButton } from '../controls/controls.js';
import { OneSided } from '../games/battle/OneSided.js';
import type { SavedGame } from '../games/game.js';
import { readSummary } from '../games/storage/games.js';
import { useStored } from '../storage/Collection.js';

/** Another try at the fleet of a game that was reviewed. */
export function Practice({ game }: { game: SavedGame }): ReactElement {
  const { review, place }: { review?: unknown; place?: object } = history.state ?? {};
  const isOver = useStored(() => !!readSummary(game.id)?.result);
  const note = (
    <>
      {t('The same fleet, for another try. Nobody fires back, and the logbook does not count it.')}{' '}
      {typeof review === 'string' && !isOver && (
        <Link href={review} state={place}>
          {t('Back to the review')}
        </Link>
      )}
    </>
  );
  return (
    <OneSided
      game={game}
      title={t('Try again')}
      caption={`${rulesTitle(game.record.rules)} · ${t('practice // noun')}`}
      note={note}
      next={() =>
        typeof review === 'string' ? (
          <LinkButton $primary href={review} state={place}>
            {t('Back to the review')}
          </LinkButton>
        ) : (
          <LinkButton $primary href="/">
            {t('Play a battle')}
          </LinkButton>
        )
      }
    />
  );
}
