import { useEffect, useState } from 'react';
import { useLocation } from 'wouter';
import type { LiveState } from '../../live/state.js';
import { awaitGame, noteStopped, stopAwaitingGame } from '../tournament/tournaments.js';

/** Long enough to take in how a game ended, and short beside the time to arrange for the next. */
const ENDING_MS = 6000;

/** Leads on from a tournament's game: back to the table after its ending, and to the next from wherever the player goes. */
export function useTournamentGame(code: string, state: LiveState | null): void {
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
}
