import type { RulesName } from '../../../domain/rules/ruleSets.js';
import { phrase, type Phrase } from '../../../domain/support/phrase.js';

/** Each set of rules in a line and in full, the well-known ones first. */
export const RULE_NOTES: Record<RulesName, { line: Phrase; full: Phrase }> = {
  classic: {
    line: phrase('10×10 and five ships, as you know it.'),
    full: phrase(
      'One shot each in turn. You are told of a hit, and which ship it was only when it sinks. Ships may touch.',
    ),
  },
  mediterranean: {
    line: phrase('Mediterranean: four ships, two minutes.'),
    full: phrase('Classic play on a small chart, also called Mediterranean. It takes two minutes.'),
  },
  arsenal: {
    line: phrase('Misses earn sonar, torpedoes and barrages.'),
    full: phrase(
      'As Classic, but each plain shot that misses earns a charge. Sonar costs 2, a torpedo 3 and a barrage 5. Scores are counted in turns.',
    ),
  },
  boxed: {
    line: phrase('As in the box: a hit names the ship.'),
    full: phrase(
      'The rules of the plastic game. As Classic, but every hit says which ship it struck, and its square shows that ship’s initials.',
    ),
  },
  salvo: {
    line: phrase('A volley: one shot for each ship afloat.'),
    full: phrase(
      'You have one shot for each of your own ships afloat. Aim them all, then fire: none is answered until all are called. Hits name the ship.',
    ),
  },
  russian: {
    line: phrase('No touching. A hit earns another shot.'),
    full: phrase(
      'Ten small ships that never touch, even at a corner, so the water round a wreck is empty. You fire again after every hit.',
    ),
  },
  archipelago: {
    line: phrase('The weapons of Arsenal, among islands.'),
    full: phrase('As Arsenal, among islands. No ship lies on land, and land stops a torpedo.'),
  },
  german: {
    line: phrase('Ten long ships that never touch.'),
    full: phrase(
      'As Russian, with ten longer ships that crowd the chart: where one fits, and where it cannot, tells you a great deal.',
    ),
  },
  atlantic: {
    line: phrase('7×7 and five ships, two of them tiny.'),
    full: phrase('Classic play on a middling chart. Two ships cover a single square each.'),
  },
  pacific: {
    line: phrase('10×10, crowded with nine ships.'),
    full: phrase('Classic play with nine ships, three of them a single square. It is a long game.'),
  },
  solo: {
    line: phrase('10×10, with ships of 5, 4, 3, 2 and 2.'),
    full: phrase('Classic play with two small ships, which are the hardest to find.'),
  },
};
