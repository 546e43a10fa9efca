import type { TournamentView } from '../../live/tournaments/view.js';
import { wasCutShort } from './wasCutShort.js';

const viewWith = (losses: number[], more: object = {}): TournamentView =>
  ({
    form: { kind: 'rounds', length: 1 },
    round: 1,
    msLeft: null,
    standings: losses.map((lost, entrant) => ({ entrant, lost })),
    games: [{ code: 'a', sides: [0, 1] }],
    ...more,
  }) as unknown as TournamentView;
const form = { kind: 'clock', length: 10 };

test.each([
  ['its last game was stopped', viewWith([0, 0]), true],
  ['its last game was lost', viewWith([0, 1]), false],
  ['a player of its last game was removed', viewWith([0]), false],
  ['it had time left', viewWith([0, 1], { form, msLeft: 60_000 }), true],
  ['its time was up', viewWith([0, 1], { form, msLeft: -5 }), false],
])('whether a tournament was cut short when %s', (_, end, expected) => {
  expect(wasCutShort(viewWith([0, 0]), end)).toBe(expected);
});
