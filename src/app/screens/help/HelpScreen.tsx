import { defineRules, Gameboard, parseCoord } from 'battleships';
import { Board } from 'battleships/react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from 'wouter';
import { NAMED_RULES, type RulesName } from '../../../domain/internal.js';
import { RULE_NOTES } from '../../model/ruleNotes.js';
import { capitalised, describeRules } from '../../model/words.js';
import { Page } from '../../shell/Page.js';
import { LinkButton, Note, Prose, Row } from '../../ui/controls.js';

const example = new Gameboard(defineRules({ rows: 3, cols: 6, fleet: [3, 2] }));
example.placeShip({ length: 3, at: parseCoord('D1'), direction: 'horizontal' });
example.placeShip({ length: 2, at: parseCoord('B2'), direction: 'vertical' });
for (const label of ['D1', 'E1', 'F1', 'E3', 'A1', 'B2']) example.receiveAttack(parseCoord(label));

const Text = styled(Prose)`
  margin: 0 auto 24px;

  h2 {
    margin-top: 10px;
  }

  ul {
    padding-left: 1.2em;
  }
`;

/** The rules and the controls, for whoever goes looking. */
export default function HelpScreen(): ReactElement {
  return (
    <Page title="How to play" headed>
      <Text>
        <h1>How to play</h1>
        <p>
          Each side hides a fleet on its own chart. Take turns to fire at a square of the other’s. A ship
          sinks when all its squares are hit, and the first to sink the whole enemy fleet wins. The computer
          never sees your ships. The Admiral and the Corsair learn from your finished battles, and the Corsair
          also hides its fleet where you are slow to look.
        </p>
        <Board view={example.opponentView()} label="An example" style={{ maxWidth: 340 }} />
        <Note>
          A small ring is a miss, a burst is a hit, and a dark, filled hull is a sunk ship. A square that was
          fired at is shaded. The large ring marks the latest shot. In a game, a faint dot is water where no
          ship afloat could be.
        </Note>
        <h2>Controls</h2>
        <ul>
          <li>
            <b>Mouse:</b> click to fire. Drag a ship to move it, and click it to turn it.
          </li>
          <li>
            <b>Touch:</b> tap to aim, then tap again or press Fire. Tap the small chart to enlarge it.
          </li>
          <li>
            <b>Keyboard:</b> arrows, Home and End move, and Enter or Space fires. While placing, Enter lifts a
            ship and sets it down, R turns it, and Escape leaves it be.{' '}
          </li>
          <li>
            <b>Volleys:</b> each click, tap or Enter aims at a square, or takes it back. Fire, or the F key,
            sends them all.
          </li>
        </ul>
        <h2>Rule sets</h2>
        <ul>
          {Object.entries(RULE_NOTES).map(([name, { full }]) => (
            <li key={name}>
              <b>{capitalised(name)}:</b> {full}{' '}
              <Note as="span">{describeRules(NAMED_RULES[name as RulesName])}</Note>
            </li>
          ))}
        </ul>
        <h2>More to play</h2>{' '}
        <ul>
          <li>
            <Link href="/live">A friend online</Link> needs only a link, with or without a clock.
          </li>
          <li>
            <Link href="/pass">Two on this device</Link> is for sitting side by side.
          </li>
          <li>
            <Link href="/adviser">The adviser</Link> gives you the odds in a game on paper or plastic.
          </li>
          <li>
            <Link href="/daily">The daily fleet</Link> is the same for everyone. Sink it in fewer shots than
            the Admiral.
          </li>
          <li>
            <Link href="/challenge">Sink my fleet</Link> puts a fleet of yours in a link for a friend.
          </li>
          <li>
            <Link href="/puzzles">Solitaire puzzles</Link> are solved by reasoning, with no shots at all.{' '}
            <Link href="/puzzles/learn">A tiny one</Link> shows how.
          </li>
          <li>
            <Link href="/logbook">Your logbook</Link> keeps every game, with a review that tells skill from
            luck.
          </li>
        </ul>
        <p>
          Every move is saved in this browser. After one visit the site works offline, and your browser can
          install it as an app.
        </p>
        <Row>
          <LinkButton href="/" $primary>
            To the battle
          </LinkButton>
        </Row>
        <Note>
          For developers: <Link href="/embed">Embed</Link> the board in your own page.
        </Note>
      </Text>
    </Page>
  );
}
