import type { OwnerView } from 'battleships';
import { use, useEffect, useState, type ReactElement } from 'react';
import { Redirect, useLocation } from 'wouter';
import type { OpponentId } from '../../ai/roster.js';
import { lastBattle } from '../storage/bookmarks.js';
import { Setup } from './Setup.js';

type Loaded = typeof import('./ComputerBattle.js');
let loading: Promise<Loaded> | undefined;
let loaded: Loaded | undefined;

/** A battle is not in the first load. This is the same promise each time, as `use` needs. */
function loadBattle(): Promise<Loaded> {
  return (loading ??= import('./ComputerBattle.js').then((module) => (loaded = module)));
}

/** The battle in the address, or with none the setup of the next. The site's own address leads to one that is under way. */
export function BattleScreen({ params: { id } }: { params: { id?: string } }): ReactElement {
  const [path, navigate] = useLocation();
  const [underWay] = useState(() => path === '/' && lastBattle.latest()?.id);
  // It is fetched while the fleet is arranged. Should that fail, Start tries again.
  useEffect(() => void loadBattle().catch(() => (loading = undefined)), []);

  async function start(fleet: OwnerView, opponent: OpponentId, first: 'me' | 'enemy'): Promise<void> {
    const { beginBattle } = await loadBattle();
    navigate(await beginBattle(fleet, opponent, first), { replace: true });
  }

  if (underWay) return <Redirect to={`/battle/${underWay}`} replace state={{ isFirstScreen: true }} />;
  if (!id) return <Setup onStart={start} />;
  const { SavedBattle } = loaded ?? use(loadBattle());
  return <SavedBattle id={id} />;
}
