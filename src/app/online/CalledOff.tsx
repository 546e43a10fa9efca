import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import { sentences, t } from '../../languages/current.js';
import { isAgainstSelf, type LiveState } from '../../live/state.js';
import { LinkButton } from '../controls/controls.js';
import { DeadEnd } from '../shell/DeadEnd.js';
import { BackToBattle } from './BackToBattle.js';

function reasonIn(state: LiveState): string {
  if (isAgainstSelf(state)) return t('The two sides linked their devices, and are now one player.');
  const { me, enemy, calledOff } = state;
  const { by, onTime } = calledOff!;
  if (by === 'enemy' && !enemy) return t('Your invitation was declined.');
  if (!onTime)
    return by === 'me'
      ? t('You called this game off.')
      : t('{name} called this game off.', { name: enemy!.name });
  if (me.isReady) return t('{name} was not ready in time.', { name: enemy!.name });
  return enemy!.isReady ? t('You were not ready in time.') : t('Neither of you was ready in time.');
}

/** A game that ended before its battle. `isNews` says that it did so while the player watched. */
export function CalledOff({ state, isNews }: { state: LiveState; isNews: boolean }): ReactElement {
  const { by, onTime } = state.calledOff!;
  if (state.tournament) return <Redirect to={`/tournament/${state.tournament}`} replace />;
  const isLetDown = onTime ? state.me.isReady : by === 'enemy';
  if (isNews && !onTime && by === 'me' && !isAgainstSelf(state)) return <Redirect to="/live" replace />;
  if (isNews && isLetDown && state.withAnyone)
    return (
      <Redirect
        to="/live"
        replace
        state={{ whyAgain: sentences(reasonIn(state), t('You are back in the queue.')) }}
      />
    );
  return (
    <DeadEnd
      title={t('Called off')}
      actions={
        <>
          <LinkButton href="/live">{t('Start another // game')}</LinkButton>
          {state.withAnyone && <BackToBattle />}
        </>
      }
    >
      {sentences(reasonIn(state), t('It has no result. // the game'))}
    </DeadEnd>
  );
}
