import { useState, type ReactElement } from 'react';
import { t } from '../../languages/current.js';
import type { Refusal } from '../../live/replies.js';
import { gameUnderWay, type Standing, type TournamentView } from '../../live/tournaments/view.js';
import { Alarm, Button, Caption, Card, HeadingRow, Note, Row, Stack } from '../../ui/controls.js';
import { LinkButton } from '../controls/controls.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { Page } from '../shell/Page.js';
import { BotCommand } from './BotTools.js';
import { ComputerTools } from './ComputerTools.js';
import { EntryForm } from './EntryForm.js';
import { GameLinks, LiveBoards } from './Games.js';
import { Halves } from './Halves.js';
import { HostNames, useTypedNames, type Named } from './HostNames.js';
import { EntrantDialog, HostTools } from './HostTools.js';
import { captionOf, type Seen } from './seen.js';
import { Standings } from './Standings.js';
import { TimeLeft } from './TimeLeft.js';
import { tournamentTitle } from './tournamentTitle.js';

function outlookFor(view: TournamentView, { attendance, entrant }: Standing): string {
  if (gameUnderWay(view, entrant))
    return attendance === 'in'
      ? t('Your game is under way.')
      : t('Your game is under way. After it, you sit out.');
  if (attendance === 'away')
    return t('Three of your turns ran out, so you get no more games until you say that you are back.');
  if (attendance === 'out')
    return t('You are sitting out, and get no games until you say that you are back.');
  if (view.stage === 'waiting') return t('You will be taken to your first game when the host starts.');
  const isLast = view.msLeft === null ? view.round === view.lastRound : view.msLeft <= 0;
  if (isLast) return t('The last games are being finished.');
  return view.form.kind === 'rounds'
    ? t('You will be taken to your next game when this round is over.')
    : t('You will be taken to your next game as soon as someone is free.');
}

function OwnCard({ id, view, act, line }: Seen & { line: Standing }): ReactElement {
  const [refusal, setRefusal] = useState<Refusal>();
  const [game, isIn] = [gameUnderWay(view, line.entrant), line.attendance === 'in'];
  return (
    <Card>
      <h2>
        {line.points + line.lost > 0
          ? t('{name}, you are in {place, selectordinal, other {place #}} of {count, number}', {
              name: line.name,
              place: line.place,
              count: view.standings.filter(({ computer }) => !computer).length,
            })
          : t('You are in, as {name}', { name: line.name })}
      </h2>
      <p role="status">{outlookFor(view, line)}</p>
      <RefusalNote refusal={refusal} />
      <Row>
        {game && (
          <LinkButton $primary href={`/live/${game.code}`}>
            {t('Go to your game')}
          </LinkButton>
        )}
        <Button $primary={!isIn} onClick={() => act({ act: 'sit-out', isOut: isIn }).then(setRefusal)}>
          {isIn ? t('Sit out') : t('I am back')}
        </Button>
        {line.lastGame && (
          <LinkButton href={`/review/live-${line.lastGame}-0`} state={{ tournament: id }}>
            {t('Review your last game')}
          </LinkButton>
        )}
      </Row>
    </Card>
  );
}

/** A tournament that is not over, as its host, an entrant or a spectator sees it. */
export function Room(seen: Seen): ReactElement {
  const { id, view, role, act, connection, refusal } = seen;
  const [chosen, setChosen] = useState<Named>();
  const names = useTypedNames(seen);
  const line = view.standings.find(({ entrant }) => entrant === role.entrant);
  const isOutside = role.entrant === undefined;
  const title = tournamentTitle(view.title);
  const toolsFor = (each: Standing): ReactElement => (
    <Button
      $quiet
      aria-haspopup="dialog"
      aria-label={t('Edit {name}', { name: each.name })}
      onClick={() => setChosen(each)}
    >
      {t('Edit')}
    </Button>
  );
  return (
    <Page title={title} headed>
      <Halves>
        <div style={{ gridColumn: '1 / -1' }}>
          <HeadingRow style={{ alignItems: 'end' }}>
            <h1>
              <bdi>{title}</bdi>
            </h1>
            <TimeLeft {...seen} />
          </HeadingRow>
          <Caption>{captionOf(view)}</Caption>
        </div>
        <Stack>
          {connection !== 'connected' && (
            <Alarm role="alert">{t('You are not connected. Trying again…')}</Alarm>
          )}
          <RefusalNote refusal={refusal} />
          {line && <OwnCard {...seen} line={line} />}
          {role.isHost && <HostTools {...seen} names={names} />}
          {role.isHost && <ComputerTools {...seen} />}
          {isOutside && view.isOpen && <EntryForm act={act} isHost={role.isHost} />}
          {view.allowsBots && view.isOpen && !role.isHost && (
            <Card>
              <BotCommand id={id} />
            </Card>
          )}
          {isOutside && !view.isOpen && !role.isHost && (
            <p>{t('The host has closed the doors. You can still watch.')}</p>
          )}
          {!isOutside && !line && <p role="alert">{t('The host has removed you from this tournament.')}</p>}
          {view.games[0] && (
            <>
              <h2>{t('Games under way')}</h2>
              <LiveBoards code={view.games[0].code} />
              <GameLinks view={view} />
            </>
          )}
        </Stack>
        <Stack>
          {role.isHost && <HostNames {...seen} names={names} onEdit={setChosen} />}
          <Standings view={view} me={role.entrant} toolsFor={role.isHost ? toolsFor : undefined} />
          <Note>
            {view.standings.length === 0
              ? t('Nobody has joined yet.')
              : t('A win is a point. Ties go by the points of the opponents met, and then by hit rate.')}
          </Note>
          {!role.isHost && !line && (
            <Row>
              <LinkButton href={`/tournament/${id}/screen`}>{t('Big screen')}</LinkButton>
            </Row>
          )}
        </Stack>
      </Halves>
      {chosen && <EntrantDialog line={chosen} act={act} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}
