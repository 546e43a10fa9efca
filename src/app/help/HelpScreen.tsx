import { defineRules, Gameboard, parseCoord } from 'battleships';
import { Board } from 'battleships/react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import { NAMED_RULES, type RulesName } from '../../domain/rules/ruleSets.js';
import { MOST_CHARGES, STARTING_CHARGES, WEAPONS } from '../../domain/rules/weapons.js';
import { rich, t } from '../../languages/current.js';
import { WeaponIcon } from '../../ui/battle/WeaponIcon.js';
import { priceWords, WEAPON_NAMES } from '../../ui/battle/weaponWords.js';
import { Note, Row } from '../../ui/controls.js';
import { RULES_TITLES } from '../../ui/titles.js';
import { describeRules } from '../../ui/words.js';
import { LinkButton } from '../controls/controls.js';
import { RULE_NOTES } from '../games/setup/ruleNotes.js';
import { Page } from '../shell/Page.js';
import { SmallPrint } from '../shell/SmallPrint.js';
import { Article } from './Article.js';

const example = new Gameboard(defineRules({ rows: 3, cols: 6, fleet: [3, 2] }));
example.placeShip({ length: 3, at: parseCoord('D1'), direction: 'horizontal' });
example.placeShip({ length: 2, at: parseCoord('B2'), direction: 'vertical' });
for (const label of ['D1', 'E1', 'F1', 'E3', 'A1', 'B2']) example.receiveAttack(parseCoord(label));

const b = (text: ReactNode): ReactElement => <b>{text}</b>;
const linkTo = (href: string) => (text: ReactNode) => <Link href={href}>{text}</Link>;

/** The rules and the controls, for whoever goes looking. */
export default function HelpScreen(): ReactElement {
  return (
    <Page title={t('How to play')} headed>
      <Article>
        <h1>{t('How to play')}</h1>
        <p>
          {t(
            'Each side hides a fleet on its own chart. Take turns to fire at a square of the other’s. A ship sinks when all its squares are hit, and the first to sink the whole enemy fleet wins. The computer never sees your ships. The Admiral and the Corsair learn from your finished battles, and the Corsair also hides its fleet where you are slow to look.',
          )}
        </p>
        <Board view={example.opponentView()} label={t('An example')} style={{ maxWidth: 340 }} />
        <Note>
          {t(
            'A small ring is a miss, a burst is a hit, and a dark, filled hull is a sunk ship. A square that was fired at is shaded. The large ring marks the latest shot. In a game, a faint dot is water where no ship afloat could be.',
          )}
        </Note>
        <h2>{t('Controls')}</h2>
        <ul>
          <li>
            {rich('<b>Mouse:</b> click to fire. Drag a ship to move it, and click it to turn it.', { b })}
          </li>
          <li>
            {rich(
              '<b>Touch:</b> tap to aim, then tap again or press Fire. Tap the small chart to enlarge it.',
              { b },
            )}
          </li>
          <li>
            {rich(
              '<b>Keyboard:</b> arrows, Home and End move, and Enter or Space fires. While placing, Enter lifts a ship and sets it down, R turns it, and Escape leaves it be.',
              { b },
            )}
          </li>
          <li>
            {rich(
              '<b>Volleys:</b> each click, tap or Enter aims at a square, or takes it back. Fire, or the F key, sends them all.',
              { b },
            )}
          </li>
        </ul>
        <h2>{t('Weapons')}</h2>
        <p>
          {t(
            'Some rules have weapons, which cost charges. Each side begins with {first}, and every plain shot that misses earns one, up to {most}. The score is then counted in turns.',
            { first: STARTING_CHARGES, most: MOST_CHARGES },
          )}
        </p>
        <ul>
          {WEAPONS.map((weapon) => (
            <li key={weapon}>
              <WeaponIcon weapon={weapon} />{' '}
              {rich('<b>{rules}:</b> {description}', {
                b,
                rules: WEAPON_NAMES[weapon],
                description: priceWords(weapon, NAMED_RULES.arsenal.weapons![weapon]!),
              })}
            </li>
          ))}
        </ul>
        <p>
          {t(
            'Keys 1 to 4 choose a weapon, and R turns a torpedo. A sonar contact stays on the chart until one of its squares is hit. No ship lies on land, and land cannot be fired at.',
          )}
        </p>
        <h2>{t('Rule sets')}</h2>
        <ul>
          {Object.entries(RULE_NOTES).map(([name, { full }]) => (
            <li key={name}>
              {rich('<b>{rules}:</b> {description}', {
                b,
                rules: RULES_TITLES[name as RulesName],
                description: full,
              })}{' '}
              <Note as="span">{describeRules(NAMED_RULES[name as RulesName])}</Note>
            </li>
          ))}
        </ul>
        <h2>{t('More to play')}</h2>
        <ul>
          <li>
            {rich(
              '<a>The Voyage</a> teaches the game in short missions, from your first shot to the Corsair.',
              { a: linkTo('/voyage') },
            )}
          </li>
          <li>
            {rich('<a>Online</a>, send a friend a link, play whoever is waiting, or hold a tournament.', {
              a: linkTo('/live'),
            })}
          </li>
          <li>{rich('<a>Two on this device</a> is for sitting side by side.', { a: linkTo('/pass') })}</li>
          <li>
            {rich('<a>The adviser</a> gives you the odds in a game on paper or plastic.', {
              a: linkTo('/adviser'),
            })}
          </li>
          <li>
            {rich(
              '<a>The daily fleet</a> is the same for everyone. Sink it in fewer shots than the Admiral.',
              { a: linkTo('/daily') },
            )}
          </li>
          <li>
            {rich('<a>Sink my fleet</a> puts a fleet of yours in a link for a friend.', {
              a: linkTo('/challenge'),
            })}
          </li>
          <li>
            {rich(
              '<a>Solitaire puzzles</a> are solved by reasoning, with no shots at all. <lesson>A tiny one</lesson> shows how.',
              { a: linkTo('/puzzles'), lesson: linkTo('/puzzles/learn') },
            )}
          </li>
          <li>
            {rich('<a>Your logbook</a> keeps every game, with a review that tells skill from luck.', {
              a: linkTo('/logbook'),
            })}
          </li>
        </ul>
        <p>
          {t(
            'Every move is saved in this browser. After one visit the site works offline, and your browser can install it as an app.',
          )}
        </p>
        <Row>
          <LinkButton href="/" $primary>
            {t('To the battle')}
          </LinkButton>
        </Row>
        <Note>
          {rich('For developers: <a>Embed</a> the board in your own page.', { a: linkTo('/embed') })}
        </Note>
        <SmallPrint />
      </Article>
    </Page>
  );
}
