import { useCallback, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { movesIn } from '../../domain/views/moves.js';
import { t } from '../../languages/current.js';
import type { LiveStatus, RemotePlayer } from '../../live/RemotePlayer.js';
import type { LiveState } from '../../live/state.js';
import { Alarm, Note, offScreen, Spoken } from '../../ui/controls.js';
import { formatTime } from '../../ui/words.js';
import { LiveLine } from '../controls/LiveLine.js';
import { Conversation } from '../games/characters/Conversation.js';
import type { Score } from '../games/score.js';
import { RefusalNote } from '../server/RefusalNote.js';
import { useStored } from '../storage/Collection.js';
import { useSettings } from '../storage/settings.js';
import { wordsFor } from './chatLines.js';
import { scoreAgainst } from './seats/rivals.js';
import { opponentFor } from './terms.js';
import { useSecondsLeft, useTimeUp } from './useTimeLeft.js';

/** A live game in which both seats are taken. */
export type Table = { seat: RemotePlayer; status: LiveStatus; state: LiveState; enemy: LiveState['me'] };

const Middle = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  max-width: 62%;
  font-size: 14px;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: anywhere;

  [role='timer'] {
    flex: none;
    min-width: 2.3em;
    font: 600 22px var(--serif);
  }
`;

/** A phone has no room for it under the longest warning. */
const Watching = styled(Note)`
  &[data-crowded='true'] {
    ${offScreen}
  }
`;

/** Whether it is this player that the game waits for. */
const isAwaited = ({ battle, me }: LiveState): boolean => (battle ? battle.isMyTurn : !me.isReady);

/** Whether the opponent is a bot whose program has ended since the battle, so that it will answer nothing more. */
export function hasBotLeft({ status, state, enemy }: Omit<Table, 'seat'>): boolean {
  return !!enemy.isBot && !!state.ending && !status.isEnemyConnected;
}

function wasFiredFor({ battle, ending, autoShots }: LiveState): boolean {
  const lastOwn = battle ? movesIn(battle).findLastIndex(({ by }) => by === 'me') : -1;
  return !ending && !!autoShots?.includes(lastOwn);
}

/** What the line between the faces is about. */
type Topic =
  'cut-off' | 'time-up' | 'fired-for' | 'none' | 'enemy-gone' | 'invited' | 'offered' | 'connected';

const alarm = (words: string): ReactElement => <Alarm>{words}</Alarm>;
const bold = (words: string): ReactElement => <b>{words}</b>;

function lineAbout(
  { status, state, enemy }: Table,
  isTimeUp: boolean,
  { won, lost }: Score,
): [Topic, ReactNode] {
  const { name } = enemy;
  if (status.connection !== 'connected') return ['cut-off', alarm(t('You are not connected. Trying again…'))];
  if (isTimeUp)
    return ['time-up', alarm(isAwaited(state) ? t('Your time is up') : t('{name}’s time is up', { name }))];
  if (wasFiredFor(state))
    return ['fired-for', alarm(t('A shot was fired for you. Three missed turns in a row lose.'))];
  // A computer has no connection to speak of.
  if (enemy.computer) return ['none', null];
  if (hasBotLeft({ status, state, enemy }))
    return ['enemy-gone', t('{name} has left // a bot whose program has ended', { name })];
  if (enemy.wantsRematch && !status.isEnemyConnected)
    return ['enemy-gone', t('{name} offered a rematch, but has left', { name })];
  if (enemy.wantsRematch) return ['invited', bold(t('{name} wants a rematch', { name }))];
  if (!status.isEnemyConnected) return ['enemy-gone', alarm(t('{name} is not connected', { name }))];
  if (state.me.wantsRematch) return ['offered', t('Rematch offered to {name}', { name })];
  // An ending gives the score itself.
  return [
    'connected',
    won + lost > 0 && !state.ending
      ? t('{name} is connected. Score {won}–{lost}', { name, won, lost })
      : t('{name} is connected', { name }),
  ];
}

function Clock({ status, state }: Table): ReactElement {
  const seconds = useSecondsLeft(status);
  const warning = state.battle && state.pace! < 30 ? 5 : 10;
  const isShort = seconds !== null && seconds <= warning && isAwaited(state);
  return (
    <>
      <Spoken aria-live="polite">
        {isShort && seconds > 0 && (warning === 5 ? t('Five seconds left.') : t('Ten seconds left.'))}
      </Spoken>
      <span
        role="timer"
        dir="ltr"
        aria-label={state.battle ? t('Time left in this turn') : t('Time left to arrange')}
        style={isShort ? { color: 'var(--hit)' } : undefined}
      >
        {seconds === null ? '–:––' : formatTime(seconds)}
      </span>
    </>
  );
}

/** Each stage of a game draws the line afresh. It is read out then only if `isFirstMeeting`. */
type LiveTalkProps = Table & { isFirstMeeting?: boolean };

/** The two faces and their chat lines, with the connection and the clock between. */
export function LiveTalk(table: LiveTalkProps): ReactElement {
  const { status, state, enemy, isFirstMeeting = false } = table;
  const { avatar, phrasesMuted } = useSettings();
  const isTimeUp = useTimeUp(status);
  const score = useStored(useCallback(() => scoreAgainst(enemy.id, enemy.name), [enemy.id, enemy.name]));
  const said = phrasesMuted ? { me: status.said.me } : status.said;
  const remarks = { me: wordsFor(said.me), enemy: wordsFor(said.enemy), speaker: said.speaker ?? 'enemy' };
  const [topic, line] = lineAbout(table, isTimeUp, score);

  // The line comes back to "connected" after every other topic, but that is news only after a break.
  function isNewsAfter(before?: string): boolean {
    if (!before) return isFirstMeeting;
    return topic !== 'connected' || before === 'cut-off' || before === 'enemy-gone';
  }

  return (
    <Conversation enemy={opponentFor(enemy, avatar)} myName={state.me.name} remarks={remarks}>
      <Middle>
        <div>
          {status.refusal ? (
            <RefusalNote refusal={status.refusal} />
          ) : (
            <LiveLine fact={topic} isNewsAfter={isNewsAfter}>
              {line}
            </LiveLine>
          )}
          <LiveLine fact={String(status.spectators)}>
            {status.spectators > 0 && (
              <Watching data-crowded={topic === 'fired-for'}>
                {t('{count, plural, one {# watching} other {# watching}}', { count: status.spectators })}
              </Watching>
            )}
          </LiveLine>
          <LiveLine fact={remarks.enemy ?? ''}>
            {remarks.enemy && (
              <Spoken as="p">
                {t('{name} says: {remark}.', { name: enemy.name, remark: remarks.enemy })}
              </Spoken>
            )}
          </LiveLine>
        </div>
        {state.pace && !state.ending && <Clock {...table} />}
      </Middle>
    </Conversation>
  );
}
