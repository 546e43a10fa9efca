import type { OwnerView } from 'battleships';
import { Activity, lazy, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import type { OpponentId } from '../../ai/roster.js';
import { lastBattle } from '../storage/bookmarks.js';
import { Setup } from './Setup.js';

const SavedBattle = lazy(() => import(/* webpackChunkName: 'battle' */ './ComputerBattle.js'));

/** Shows the battle that the address names, or else the setup of a new one. The home page resumes a battle under way. */
export function BattleScreen({ id, invitation }: { id?: string; invitation: ReactNode }): ReactElement {
  const [path, navigate] = useLocation();
  const [underWay] = useState(() => path === '/' && lastBattle.latest()?.id);

  async function start(fleet: OwnerView, opponent: OpponentId, first: 'me' | 'enemy'): Promise<void> {
    const { beginBattle } = await import(/* webpackChunkName: 'battle' */ './openBattle.js');
    navigate(await beginBattle(fleet, opponent, first), { replace: true });
  }

  if (underWay) return <Redirect to={`/battle/${underWay}`} replace state={{ isFirstScreen: true }} />;
  if (id) return <SavedBattle id={id} />;
  return (
    <>
      <Setup onStart={start} invitation={invitation} />
      {/* Load the battle while the fleet is arranged, so that Start shows no loading screen. */}
      <Activity mode="hidden">
        {/* Without its own boundary, React throws if the load ends after this screen has gone. */}
        <Suspense>
          <SavedBattle />
        </Suspense>
      </Activity>
    </>
  );
}
