import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { t } from '../../../languages/current.js';
import type { Refusal } from '../../../live/replies.js';
import { gameUnderWay } from '../../../live/tournaments/view.js';
import { Alarm, Button, Card, Row } from '../../../ui/controls.js';
import { LinkButton } from '../../controls/controls.js';
import { LoopbackWarning } from '../../games/links/LoopbackWarning.js';
import { RefusalNote } from '../../server/RefusalNote.js';
import { describeGame } from '../Games.js';
import type { Seen } from '../seen.js';
import { hasPagesOfGames } from './PagedGames.js';
import { hasPagesOfNames } from './PagedNames.js';

const Foot = styled(Row)`
  grid-column: 1 / -1;

  select {
    max-width: min(16em, 80vw);
    min-height: 40px;
    padding-inline: 8px;
    border: 1px solid var(--rule);
    background: var(--card);
    color: inherit;
    font: inherit;
    font-size: 15px;
  }

  ${Card} {
    flex: 1 1 24em;
    padding: 0.2em 0.6em;
    font-size: max(12px, 0.6em);
    line-height: 1.2;
  }
`;

type WallControlsProps = Seen & {
  /** The code of the game that is shown large, or '' for the top one. */
  chosen: string;
  onChoose(code: string): void;
  isPaused: boolean;
  onPause(isPaused: boolean): void;
};

/** The buttons and warnings along the foot of the big screen, for whoever stands at the projector. */
export function WallControls({
  chosen,
  onChoose,
  isPaused,
  onPause,
  ...seen
}: WallControlsProps): ReactElement {
  const { id, view, role, act, connection } = seen;
  const [refusal, setRefusal] = useState<Refusal>();
  // A projector must stay where it is, so a host who plays is only offered their game.
  const ownGame = gameUnderWay(view, role.entrant);
  const isWaiting = view.stage === 'waiting';
  return (
    <Foot>
      {isWaiting && role.isHost && (
        <Button $primary onClick={() => act({ act: 'start' }).then(setRefusal)}>
          {t('Start')}
        </Button>
      )}
      {ownGame && <LinkButton href={`/live/${ownGame.code}`}>{t('Go to your game')}</LinkButton>}
      {view.games.length > 1 && (
        <select
          aria-label={t('The game shown large')}
          value={chosen}
          onChange={(event) => onChoose(event.target.value)}
        >
          <option value="">{t('The top game // the one between the leaders')}</option>
          {view.games.map((game) => (
            <option key={game.code} value={game.code}>
              {describeGame(view, game)}
            </option>
          ))}
        </select>
      )}
      {(hasPagesOfNames(view) || hasPagesOfGames(view)) && (
        <Button aria-pressed={isPaused} onClick={() => onPause(!isPaused)}>
          {t('Hold this page // stop turning the pages of a list')}
        </Button>
      )}
      <LinkButton $quiet href={`/tournament/${id}`}>
        {t('Leave the big screen')}
      </LinkButton>
      <RefusalNote refusal={seen.refusal ?? (isWaiting ? refusal : undefined)} />
      {connection !== 'connected' && (
        <Alarm role="alert">{t('This screen is not connected. Trying again…')}</Alarm>
      )}
      <LoopbackWarning />
    </Foot>
  );
}
