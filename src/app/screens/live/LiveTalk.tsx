import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { LiveState, LiveStatus, RemotePlayer } from '../../../live/internal.js';
import { Conversation } from '../../features/characters/Conversation.js';
import { formatTime } from '../../model/words.js';
import { useSettings } from '../../services/storage/settings.js';
import { Alarm, Spoken } from '../../ui/controls.js';
import { RefusalNote } from './RefusalNote.js';
import { characterFor } from './terms.js';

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

function lineAbout({ status, state, enemy }: Table): ReactNode {
  if (status.connection !== 'connected') return <Alarm>You are not connected. Trying again…</Alarm>;
  if (enemy.wantsRematch) return <b>{enemy.name} wants a rematch</b>;
  if (!status.isEnemyConnected) return <Alarm>{enemy.name} is not connected</Alarm>;
  const score = state.me.wins + enemy.wins > 0 ? `. Score ${state.me.wins}–${enemy.wins}` : '';
  return `${enemy.name} is connected${score}`;
}

/** The two faces and their phrases, with the connection and the clock between. */
export function LiveTalk({ secondsLeft, ...table }: Table & { secondsLeft?: number | null }): ReactElement {
  const { status, state, enemy } = table;
  const { phrasesMuted } = useSettings();
  const said = phrasesMuted ? { me: status.said.me } : status.said;
  const remarks = { me: '', enemy: '', speaker: 'enemy' as const, ...said };
  const warning = typeof secondsLeft === 'number' && secondsLeft <= 10 && state.battle?.isMyTurn;
  return (
    <Conversation enemy={characterFor(enemy)} myName={state.me.name} remarks={remarks}>
      <Middle>
        <div aria-live="polite">
          {status.refusal ? <RefusalNote refusal={status.refusal} /> : lineAbout(table)}
          <Spoken>{remarks.enemy && ` ${enemy.name} says: ${remarks.enemy}.`}</Spoken>
          <Spoken>{warning && (secondsLeft > 0 ? ' Ten seconds left.' : ' Your time is up.')}</Spoken>
        </div>
        {typeof secondsLeft === 'number' && (
          <span
            role="timer"
            aria-label="Time left in this turn"
            style={warning ? { color: 'var(--hit)' } : undefined}
          >
            {formatTime(secondsLeft)}
          </span>
        )}
      </Middle>
    </Conversation>
  );
}
