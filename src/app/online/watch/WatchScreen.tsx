import { formatCoord, type Shot } from 'battleships';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { Redirect } from 'wouter';
import { movesAt } from '../../../domain/views/moves.js';
import { messageOf, sentences, shipName, t } from '../../../languages/current.js';
import type { SpectatorView } from '../../../live/spectatorView.js';
import { forSharing } from '../../../text/linkCode.js';
import { describeMove } from '../../../ui/battle/weaponWords.js';
import { Alarm, Caption, Note, Row, Stack } from '../../../ui/controls.js';
import { LinkButton } from '../../controls/controls.js';
import { begun } from '../../games/game.js';
import { encodeGame } from '../../games/links/gameLinks.js';
import { RefusalNote } from '../../server/RefusalNote.js';
import { DeadEnd } from '../../shell/DeadEnd.js';
import { Page } from '../../shell/Page.js';
import { Connecting } from '../Connecting.js';
import { useSpectatorView, WatchedGame } from './WatchedGame.js';

const Stand = styled(Stack)`
  --room: max(260px, 100dvh - 290px - var(--notice, 0px));
  max-width: calc(2 * var(--room) + 30px);
  margin: 0 auto;
  overflow-wrap: anywhere;
`;

function replayOf({ record, onTime, onRemoval, autoShots }: NonNullable<SpectatorView['ending']>): string {
  const names = [record.players[0].name, record.players[1].name] as const;
  // A link holds only this of the result, and the rest is replayed.
  const result = { at: 0, won: false, shots: 0, ...(onTime && { onTime }), ...(onRemoval && { onRemoval }) };
  return `/replay/${forSharing('game', encodeGame({ ...begun('shared', 'live'), names, record, result, autoShots }))}`;
}

function describeLast(name: string, { at, result, ship, struck }: Shot): string {
  const named = ship ?? struck;
  return t(
    '{name} last fired at {square}: {result, select, miss {miss} hit {hit} struck {hit the {ship}} other {sank the {ship}}}.',
    {
      name,
      square: formatCoord(at),
      result: struck && !ship ? 'struck' : result,
      ship: named ? shipName(named) : '',
    },
  );
}

function newsOf({ stage, side = 0, people, views }: SpectatorView): string {
  if (stage === 'called-off') return t('This game was stopped, and has no result.');
  if (stage === 'arranging') return t('The fleets are being arranged.');
  const { name } = people[side]!;
  if (stage === 'over') return t('{name} has won.', { name });
  const turn = t('{name} is to fire.', { name });
  const { move, contact } = views[side].moves?.at(-1) ?? {};
  // Sonar keeps the turn, so its news is of the side that is to fire.
  if (move?.weapon === 'sonar')
    return sentences(
      t('{name} used sonar at {square}: {contact, select, true {contact} other {nothing there}}.', {
        name,
        square: formatCoord(move),
        contact: !!contact,
      }),
      turn,
    );
  // Of a weapon's shots, a hit is the one to tell of.
  const { move: before, shots = [] } = movesAt(views[side === 0 ? 1 : 0]).at(-1) ?? {};
  const last = shots.findLast(({ result }) => result !== 'miss') ?? shots.at(-1);
  return sentences(
    last && before?.weapon && describeMove(before),
    last && describeLast(people[1 - side]!.name, last),
    turn,
  );
}

/** Someone else's live game. A tournament's game that was over already opens as its replay. */
export default function WatchScreen({ params }: { params: { code: string } }): ReactElement {
  const { view: game, refusal, connection } = useSpectatorView(params.code.toLowerCase().replace(/\W+$/, ''));
  const [wasOn, setWasOn] = useState(false);
  if (game && !game.ending && !wasOn) setWasOn(true);

  if (refusal?.code === 'no-such-game')
    return <DeadEnd title={t('No such game')}>{messageOf(refusal)}</DeadEnd>;
  if (!game)
    return (
      <Connecting
        title={t('Watching // the title of the page on which a game is watched')}
        connection={connection}
        refusal={refusal}
      />
    );
  const { people, ending, tournament } = game;
  if (ending && tournament && !wasOn)
    return <Redirect to={replayOf(ending)} state={{ tournament }} replace />;
  return (
    <Page title={t('Watching // the title of the page on which a game is watched')} headed>
      <Stand>
        <div>
          <Caption>{t('You are watching')}</Caption>
          <h1>
            {people[1] ? (
              t('{name} against {other}', { name: people[0]!.name, other: people[1].name })
            ) : (
              <bdi>{people[0]!.name}</bdi>
            )}
          </h1>
        </div>
        <WatchedGame game={game} />
        <p role="status">
          {connection === 'connected' ? (
            newsOf(game)
          ) : (
            <Alarm>{t('You are not connected. Trying again…')}</Alarm>
          )}
        </p>
        <RefusalNote refusal={refusal} />
        <Row>
          {ending && (
            <LinkButton $primary href={replayOf(ending)} state={{ tournament }}>
              {t('Replay // a button: watch the game again')}
            </LinkButton>
          )}
          {tournament && (
            <LinkButton href={`/tournament/${tournament}`}>{t('Back to the tournament')}</LinkButton>
          )}
          {!ending && (
            <Note>{t('You see only what both players know. The fleets are shown at the end.')}</Note>
          )}
        </Row>
      </Stand>
    </Page>
  );
}
