import type { ReactElement } from 'react';
import { Redirect } from 'wouter';
import type { LiveState } from '../../../live/internal.js';
import { DeadEnd } from '../../shell/DeadEnd.js';
import { LinkButton } from '../../ui/controls.js';

function reasonIn({ me, enemy, calledOff }: LiveState): string {
  const { by, onTime } = calledOff!;
  if (by === 'enemy' && !enemy) return 'Your invitation was declined.';
  if (!onTime) return `${by === 'me' ? 'You' : enemy!.name} called this game off.`;
  if (me.isReady) return `${enemy!.name} was not ready in time.`;
  return enemy!.isReady ? 'You were not ready in time.' : 'Neither of you was ready in time.';
}

/** A game that ended before its battle. `isNews` says that it did so while the player watched. */
export function CalledOff({ state, isNews }: { state: LiveState; isNews: boolean }): ReactElement {
  const { by, onTime } = state.calledOff!;
  if (state.tournament) return <Redirect to={`/tournament/${state.tournament}`} replace />;
  const isLetDown = onTime ? state.me.isReady : by === 'enemy';
  if (isNews && !onTime && by === 'me') return <Redirect to="/live" replace />;
  if (isNews && isLetDown && state.withAnyone)
    return (
      <Redirect to="/live" replace state={{ whyAgain: `${reasonIn(state)} You are back in the queue.` }} />
    );
  return (
    <DeadEnd title="Called off" actions={<LinkButton href="/live">Start another</LinkButton>}>
      {reasonIn(state)} It has no result.
    </DeadEnd>
  );
}
