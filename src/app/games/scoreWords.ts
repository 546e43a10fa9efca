import type { Rules } from 'battleships';
import { unfilled, type Values } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';

/** Each is a whole sentence, as many languages inflect the word after the number. */
const SCORE_WORDS = {
  onTime: {
    shots: unfilled(
      'on time, after {count, plural, one {# shot} other {# shots}}. // follows "Victory", "Defeat" or "Ann wins": the loser’s time ran out',
    ),
    turns: unfilled(
      'on time, after {count, plural, one {# turn} other {# turns}}. // follows "Victory", "Defeat" or "Ann wins": the loser’s time ran out',
    ),
  },
  youResigned: {
    shots: unfilled('after {count, plural, one {# shot} other {# shots}}: you resigned. // follows "Defeat"'),
    turns: unfilled('after {count, plural, one {# turn} other {# turns}}: you resigned. // follows "Defeat"'),
  },
  theyResigned: {
    shots: unfilled(
      'after {count, plural, one {# shot} other {# shots}}: they resigned. // follows "Victory"; they: the opponent',
    ),
    turns: unfilled(
      'after {count, plural, one {# turn} other {# turns}}: they resigned. // follows "Victory"; they: the opponent',
    ),
  },
  defeat: {
    shots: unfilled('after {count, plural, one {# shot} other {# shots}}. // follows "Defeat"'),
    turns: unfilled('after {count, plural, one {# turn} other {# turns}}. // follows "Defeat"'),
  },
  fleetSunk: {
    shots: unfilled(
      '{fleet}, sunk in {count, plural, one {# shot} other {# shots}}. // as in: Ann’s fleet, sunk in 40 shots.',
    ),
    turns: unfilled(
      '{fleet}, sunk in {count, plural, one {# turn} other {# turns}}. // as in: Ann’s fleet, sunk in 40 turns.',
    ),
  },
  narrowVictory: {
    shots: unfilled(
      'in {count, plural, one {# shot} other {# shots}}, with only {left, plural, one {# square} other {# squares}} left afloat. // follows "Victory" or "Ann wins"',
    ),
    turns: unfilled(
      'in {count, plural, one {# turn} other {# turns}}, with only {left, plural, one {# square} other {# squares}} left afloat. // follows "Victory" or "Ann wins"',
    ),
  },
  narrowDefeat: {
    shots: unfilled(
      'after {count, plural, one {# shot} other {# shots}}, only {left, plural, one {# hit} other {# hits}} short. // follows "Defeat"',
    ),
    turns: unfilled(
      'after {count, plural, one {# turn} other {# turns}}, only {left, plural, one {# hit} other {# hits}} short. // follows "Defeat"',
    ),
  },
  victory: {
    shots: unfilled('in {count, plural, one {# shot} other {# shots}}. // follows "Victory" or "Ann wins"'),
    turns: unfilled('in {count, plural, one {# turn} other {# turns}}. // follows "Victory" or "Ann wins"'),
  },
  sunk: {
    shots: unfilled('in {count, plural, one {# shot} other {# shots}}. // follows "Sunk"'),
    turns: unfilled('in {count, plural, one {# turn} other {# turns}}. // follows "Sunk"'),
  },
  race: {
    shots: unfilled(
      '{side}, {hits, plural, one {# hit} other {# hits}} in {count, plural, one {# shot} other {# shots}} // side: a label, a name or "You"',
    ),
    turns: unfilled(
      '{side}, {hits, plural, one {# hit} other {# hits}} in {count, plural, one {# turn} other {# turns}} // side: a label, a name or "You"',
    ),
  },
  sankYoursWithHints: {
    shots: unfilled('{name} sank your fleet in {count, plural, one {# shot} other {# shots}}, with hints.'),
    turns: unfilled('{name} sank your fleet in {count, plural, one {# turn} other {# turns}}, with hints.'),
  },
  sankYours: {
    shots: unfilled('{name} sank your fleet in {count, plural, one {# shot} other {# shots}}.'),
    turns: unfilled('{name} sank your fleet in {count, plural, one {# turn} other {# turns}}.'),
  },
  tookWithHints: {
    shots: unfilled(
      '{name} took {count, plural, one {# shot} other {# shots}}, with hints. // to sink a fleet',
    ),
    turns: unfilled(
      '{name} took {count, plural, one {# turn} other {# turns}}, with hints. // to sink a fleet',
    ),
  },
  took: {
    shots: unfilled('{name} took {count, plural, one {# shot} other {# shots}}. // to sink a fleet'),
    turns: unfilled('{name} took {count, plural, one {# turn} other {# turns}}. // to sink a fleet'),
  },
  rivalWinsBy: {
    shots: unfilled('{name} wins by {count, plural, one {# shot} other {# shots}}.'),
    turns: unfilled('{name} wins by {count, plural, one {# turn} other {# turns}}.'),
  },
  playerBeat: {
    shots: unfilled('The player beat {name} by {count, plural, one {# shot} other {# shots}}.'),
    turns: unfilled('The player beat {name} by {count, plural, one {# turn} other {# turns}}.'),
  },
  youBeat: {
    shots: unfilled('You beat {name} by {count, plural, one {# shot} other {# shots}}.'),
    turns: unfilled('You beat {name} by {count, plural, one {# turn} other {# turns}}.'),
  },
  sunkIn: {
    shots: unfilled('Sunk in {count, plural, one {# shot} other {# shots}}'),
    turns: unfilled('Sunk in {count, plural, one {# turn} other {# turns}}'),
  },
  drewIn: {
    shots: unfilled('Drew in {count, plural, one {# shot} other {# shots}}'),
    turns: unfilled('Drew in {count, plural, one {# turn} other {# turns}}'),
  },
  wonIn: {
    shots: unfilled('Won in {count, plural, one {# shot} other {# shots}}'),
    turns: unfilled('Won in {count, plural, one {# turn} other {# turns}}'),
  },
  lostIn: {
    shots: unfilled('Lost in {count, plural, one {# shot} other {# shots}}'),
    turns: unfilled('Lost in {count, plural, one {# turn} other {# turns}}'),
  },
  resignedAfter: {
    shots: unfilled('Resigned after {count, plural, one {# shot} other {# shots}}'),
    turns: unfilled('Resigned after {count, plural, one {# turn} other {# turns}}'),
  },
  lostAfter: {
    shots: unfilled('Lost after {count, plural, one {# shot} other {# shots}}'),
    turns: unfilled('Lost after {count, plural, one {# turn} other {# turns}}'),
  },
  namedHasToBeat: {
    shots: unfilled(
      'Hide your ships and send the link back. {name} has your {count, plural, one {# shot} other {# shots}} to beat.',
    ),
    turns: unfilled(
      'Hide your ships and send the link back. {name} has your {count, plural, one {# turn} other {# turns}} to beat.',
    ),
  },
  friendHasToBeat: {
    shots: unfilled(
      'Hide your ships and send the link back. Your friend has your {count, plural, one {# shot} other {# shots}} to beat.',
    ),
    turns: unfilled(
      'Hide your ships and send the link back. Your friend has your {count, plural, one {# turn} other {# turns}} to beat.',
    ),
  },
  fewerIsBetter: {
    shots: unfilled(
      'The fewer shots the better, and par is the Admiral’s average. Afterwards you can send a fleet back.',
    ),
    turns: unfilled(
      'The fewer turns the better, and par is the Admiral’s average. Afterwards you can send a fleet back.',
    ),
  },
  toSink: {
    shots: unfilled('Shots to sink the fleet'),
    turns: unfilled('Turns to sink the fleet'),
  },
} satisfies Record<string, { shots: string; turns: string }>;

/** Says something of a score, which is in shots or, with weapons in play, in turns. */
export function sayScore(what: keyof typeof SCORE_WORDS, rules: Rules, values?: Values): string {
  return t({ reason: SCORE_WORDS[what][rules.weapons ? 'turns' : 'shots'], values });
}
