import { useEffect, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import type { LiveState } from '../../live/state.js';
import { LiveScreen } from '../online/LiveScreen.js';
import { awaitGame, noteStopped, stopAwaitingGame } from './tournaments.js';
import { YourTournaments } from './YourTournaments.js';

/** Long enough to take in how a game ended, and short beside the time to arrange for the next. */
const ENDING_MS = 6000;

/** After a tournament's game, goes back to the standings and waits for the player's next game. */
function AfterTournamentGame({ code, state }: { code: string; state: LiveState | null }): null {
  const [, navigate] = useLocation();
  const id = state?.tournament;
  const isOver = !!(state?.ending || state?.calledOff);
  const [wasOn, setWasOn] = useState(false);
  if (id && !isOver && !wasOn) setWasOn(true);
  const isStopped = wasOn && state?.endedBy === 'host';

  useEffect(() => void (id && isStopped && noteStopped(id)), [id, isStopped]);
  useEffect(() => {
    if (!id) return;
    if (!wasOn) return awaitGame(id);
    stopAwaitingGame(code);
    return () => awaitGame(id);
  }, [id, code, wasOn]);
  useEffect(() => {
    if (!wasOn || !isOver) return;
    const timer = setTimeout(() => navigate(`/tournament/${id}`, { replace: true }), ENDING_MS);
    return () => clearTimeout(timer);
  }, [id, wasOn, isOver, navigate]);
  return null;
}

/** The screen of online play, with what tournaments add to it. */
export default function LiveScreenWithTournaments({ params }: { params: { code?: string } }): ReactElement {
  return <LiveScreen params={params} InLobby={YourTournaments} InGame={AfterTournamentGame} />;
}
