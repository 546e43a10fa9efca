import type { ReactElement } from 'react';
import { t } from '../../languages/current.js';
import { rulesTitle } from '../../ui/titles.js';
import { LinkButton } from '../controls/controls.js';
import { OneSided } from '../games/battle/OneSided.js';
import { describeRival, nameGivenBy } from '../games/describeGame.js';
import type { SavedGame } from '../games/game.js';
import { sayScore } from '../games/scoreWords.js';

/** A fleet that a friend sent, to be sunk. */
export function Challenge({ game }: { game: SavedGame }): ReactElement {
  const name = nameGivenBy(game.sender);
  const from = name ? t('from {name} // who sent a fleet', { name }) : t('from a friend');
  const caption = `${rulesTitle(game.record.rules)} · ${from}`;
  const note = game.result ? t('You have sunk this fleet already.') : describeRival(game, true);
  return (
    <OneSided
      game={game}
      title={t('Sink my fleet')}
      caption={caption}
      note={note ?? sayScore('fewerIsBetter', game.record.rules)}
      next={({ id }) =>
        game.sender?.shots ? (
          <LinkButton $primary href="/challenge">
            {t('Send another fleet')}
          </LinkButton>
        ) : (
          <LinkButton $primary href={`/challenge/answer/${id}`}>
            {t('Now sink mine')}
          </LinkButton>
        )
      }
    />
  );
}
