import type { Rules } from 'battleships';
import { phrase, type Phrase, type Values } from '../../domain/support/phrase.js';
import { t } from '../../languages/current.js';

/** Each is a whole sentence, as many languages inflect the word after the number. */
const SCORE_WORDS = {
  onTime: {
    shots: phrase(
      'on time, after {count, plural, one {# shot} other {# shots}}. // follows "Victory", "Defeat" or "Ann wins": the loser’s time ran out',
    ),
    turns: phrase(
      'on time, after {count, plural, one {# turn} other {# turns}}. // follows "Victory", "Defeat" or "Ann wins": the loser’s time ran out',
    ),
  },
  youResigned: {
    shots: phrase('after {count, plural, one {# shot} other {# shots}}: you resigned. // follows "Defeat"'),
    turns: phrase('after {count, plural, one {# turn} other {# turns}}: you resigned. // follows "Defeat"'),
  },
  theyResigned: {
    shots: phrase(
      'after {count, plural, one {# shot} other {# shots}}: they resigned. // follows "Victory"; they: the opponent',
    ),
    turns: phrase(
      'after {count, plural, one {# turn} other {# turns}}: they resigned. // follows "Victory"; they: the opponent',
    ),
  },
  defeat: {
    shots: phrase('after {count, plural, one {# shot} other {# shots}}. // follows "Defeat"'),
    turns: phrase('after {count, plural, one {# turn} other {# turns}}. // follows "Defeat"'),
  },
  fleetSunk: {
    shots: phrase(
      '{fleet}, sunk in {count, plural, one {# shot} other {# shots}}. // as in: Ann’s fleet, sunk in 40 shots.',
    ),
    turns: phrase(
      '{fleet}, sunk in {count, plural, one {# turn} other {# turns}}. // as in: Ann’s fleet, sunk in 40 turns.',
    ),
  },
  narrowVictory: {
    shots: phrase(
      'in {count, plural, one {# shot} other {# shots}}, with only {left, plural, one {# square} other {# squares}} left afloat. // follows "Victory" or "Ann wins"',
    ),
    turns: phrase(
      'in {count, plural, one {# turn} other {# turns}}, with only {left, plural, one {# square} other {# squares}} left afloat. // follows "Victory" or "Ann wins"',
    ),
  },
  narrowDefeat: {
    shots: phrase(
      'after {count, plural, one {# shot} other {# shots}}, only {left, plural, one {# hit} other {# hits}} short. // follows "Defeat"',
    ),
    turns: phrase(
      'after {count, plural, one {# turn} other {# turns}}, only {left, plural, one {# hit} other {# hits}} short. // follows "Defeat"',
    ),
  },
  victory: {
    shots: phrase('in {count, plural, one {# shot} other {# shots}}. // follows "Victory" or "Ann wins"'),
    turns: phrase('in {count, plural, one {# turn} other {# turns}}. // follows "Victory" or "Ann wins"'),
  },
  sunk: {
    shots: phrase('in {count, plural, one {# shot} other {# shots}}. // follows "Sunk"'),
    turns: phrase('in {count, plural, one {# turn} other {# turns}}. // follows "Sunk"'),
  },
  race: {
    shots: phrase(
      '{side}, {hits, plural, one {# hit} other {# hits}} in {count, plural, one {# shot} other {# shots}} // side: a label, a name or "You"',
    ),
    turns: phrase(
      '{side}, {hits, plural, one {# hit} other {# hits}} in {count, plural, one {# turn} other {# turns}} // side: a label, a name or "You"',
    ),
  },
  sankYoursWithHints: {
    shots: phrase('{name} sank your fleet in {count, plural, one {# shot} other {# shots}}, with hints.'),
    turns: phrase('{name} sank your fleet in {count, plural, one {# turn} other {# turns}}, with hints.'),
  },
  sankYours: {
    shots: phrase('{name} sank your fleet in {count, plural, one {# shot} other {# shots}}.'),
    turns: phrase('{name} sank your fleet in {count, plural, one {# turn} other {# turns}}.'),
  },
  tookWithHints: {
    shots: phrase(
      '{name} took {count, plural, one {# shot} other {# shots}}, with hints. // to sink a fleet',
    ),
    turns: phrase(
      '{name} took {count, plural, one {# turn} other {# turns}}, with hints. // to sink a fleet',
    ),
  },
  took: {
    shots: phrase('{name} took {count, plural, one {# shot} other {# shots}}. // to sink a fleet'),
    turns: phrase('{name} took {count, plural, one {# turn} other {# turns}}. // to sink a fleet'),
  },
  rivalWinsBy: {
    shots: phrase('{name} wins by {count, plural, one {# shot} other {# shots}}.'),
    turns: phrase('{name} wins by {count, plural, one {# turn} other {# turns}}.'),
  },
  playerBeat: {
    shots: phrase('The player beat {name} by {count, plural, one {# shot} other {# shots}}.'),
    turns: phrase('The player beat {name} by {count, plural, one {# turn} other {# turns}}.'),
  },
  youBeat: {
    shots: phrase('You beat {name} by {count, plural, one {# shot} other {# shots}}.'),
    turns: phrase('You beat {name} by {count, plural, one {# turn} other {# turns}}.'),
  },
  sunkIn: {
    shots: phrase('Sunk in {count, plural, one {# shot} other {# shots}}'),
    turns: phrase('Sunk in {count, plural, one {# turn} other {# turns}}'),
  },
  drewIn: {
    shots: phrase('Drew in {count, plural, one {# shot} other {# shots}}'),
    turns: phrase('Drew in {count, plural, one {# turn} other {# turns}}'),
  },
  wonIn: {
    shots: phrase('Won in {count, plural, one {# shot} other {# shots}}'),
    turns: phrase('Won in {count, plural, one {# turn} other {# turns}}'),
  },
  lostIn: {
    shots: phrase('Lost in {count, plural, one {# shot} other {# shots}}'),
    turns: phrase('Lost in {count, plural, one {# turn} other {# turns}}'),
  },
  resignedAfter: {
    shots: phrase('Resigned after {count, plural, one {# shot} other {# shots}}'),
    turns: phrase('Resigned after {count, plural, one {# turn} other {# turns}}'),
  },
  lostAfter: {
    shots: phrase('Lost after {count, plural, one {# shot} other {# shots}}'),
    turns: phrase('Lost after {count, plural, one {# turn} other {# turns}}'),
  },
  namedHasToBeat: {
    shots: phrase(
      'Hide your ships and send the link back. {name} has your {count, plural, one {# shot} other {# shots}} to beat.',
    ),
    turns: phrase(
      'Hide your ships and send the link back. {name} has your {count, plural, one {# turn} other {# turns}} to beat.',
    ),
  },
  friendHasToBeat: {
    shots: phrase(
      'Hide your ships and send the link back. Your friend has your {count, plural, one {# shot} other {# shots}} to beat.',
    ),
    turns: phrase(
      'Hide your ships and send the link back. Your friend has your {count, plural, one {# turn} other {# turns}} to beat.',
    ),
  },
  fewerIsBetter: {
    shots: phrase(
      'The fewer shots the better, and par is the Admiral’s average. Afterwards you can send a fleet back.',
    ),
    turns: phrase(
      'The fewer turns the better, and par is the Admiral’s average. Afterwards you can send a fleet back.',
    ),
  },
  toSink: {
    shots: phrase('Shots to sink the fleet'),
    turns: phrase('Turns to sink the fleet'),
  },
} satisfies Record<string, { shots: Phrase; turns: Phrase }>;

/** Says something of a score, which is in shots or, with weapons in play, in turns. */
export function sayScore(what: keyof typeof SCORE_WORDS, rules: Rules, values?: Values): string {
  return t({ ...SCORE_WORDS[what][rules.weapons ? 'turns' : 'shots'], values });
}
