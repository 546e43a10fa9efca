import { RULES } from 'battleships';
import { at, randomBoard } from '../domain/testing.js';

export const fleetOf = (seed, rules = RULES.classic) => randomBoard(seed, rules).ownerView().ships;

export const savedBattle = (more = {}, shots = '') => ({
  id: 'game1',
  mode: 'battle',
  opponent: 'lieutenant',
  startedAt: 1000,
  hints: 0,
  result: null,
  rules: RULES.classic,
  ownFleet: fleetOf(1),
  enemyFleet: fleetOf(2),
  first: 'me',
  seed: 7,
  shots: shots.split(' ').filter(Boolean).map(at),
  ...more,
});

export function emptyStorage() {
  localStorage.clear();
  sessionStorage.clear();
}
