import { nameOfRules } from '../../domain/rules/ruleSets.js';
import { badInput } from '../../domain/support/errors.js';
import { phrase } from '../../domain/support/phrase.js';
import type { Rules } from '../../domain/types.js';
import type { Person } from '../../live/fields.js';
import type { Act, Form } from '../../live/tournaments/requests.js';
import type { Attendance } from '../../live/tournaments/view.js';
import { Refused } from '../referee/Refused.js';

const MAX_COMPUTERS = 8;
/** Computers that were removed stay on the list, which must not grow for ever. */
const MAX_EVER_ADDED = 50;

type Listed = {
  readonly player: string | null;
  readonly person: Person;
  readonly attendance: Attendance;
  readonly since: number;
  readonly standsIn?: boolean;
};

/** The parts of a tournament that decide which computers it can have. */
type Field = { stage: string; rules: Rules; form: Form; entrants: readonly Listed[] };

/** Refuses a change to a tournament that is over, or that its host has ended. */
export function checkNotOver({ stage }: Field): void {
  if (['stopping', 'over'].includes(stage)) throw new Refused('stale', phrase('This tournament is over.'));
}

/** The entrants with one more computer. Only rounds have byes, and one stand-in is all that they need. */
export function withComputer(
  field: Field,
  { computer, name, standsIn }: Extract<Act, { act: 'add-computer' }>,
  now: number,
): readonly Listed[] {
  const { rules, form, entrants } = field;
  checkNotOver(field);
  // Under other rules, a move may take the server too long.
  if (!nameOfRules(rules)) badInput(phrase('Computers cannot enter a tournament with custom rules.'));
  const added = entrants.filter(({ person }) => person.computer);
  const present = added.filter(({ attendance }) => attendance !== 'removed');
  if (standsIn && (form.kind !== 'rounds' || present.some((each) => each.standsIn))) return entrants;
  if (present.length >= MAX_COMPUTERS || added.length >= MAX_EVER_ADDED)
    throw new Refused('full', phrase('This tournament has no room for another computer.'));
  const person = { name, avatar: computer, computer };
  return [...entrants, { player: null, person, attendance: 'in', since: now, standsIn }];
}

/** The entrants without one of the computers. It loses any game that it is in. */
export function withoutComputer(field: Field, position: number): readonly Listed[] {
  checkNotOver(field);
  if (!field.entrants[position]?.person.computer)
    throw new Refused('stale', phrase('That player is no longer in this tournament.'));
  return field.entrants.map((each, i) => (i === position ? { ...each, attendance: 'removed' } : each));
}
