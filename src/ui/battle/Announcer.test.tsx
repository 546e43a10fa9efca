import { act, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { Gameboard, Player } from '../../domain/index.js';
import { defineRules } from '../../domain/rules/rules.js';
import { across, at } from '../../domain/support/testing.js';
import { usePlayer } from '../../react/hooks.js';
import { Announcer } from './Announcer.js';
import { TargetBoard } from './TargetBoard.js';
import { turnWords } from './turnWords.js';
import { useAim } from './useAim.js';
import { pressWeaponKey } from './useArms.js';
import { TurnButton, WeaponPicker } from './WeaponPicker.js';

const rules = defineRules({ rows: 5, cols: 5, fleet: [3], weapons: { sonar: 1, torpedo: 1 }, charges: 3 });

function Battle({ seat }) {
  const snapshot = usePlayer(seat);
  const aim = useAim(seat, snapshot);
  return (
    <div role="presentation" onKeyDown={(event) => pressWeaponKey(aim.arms, event)}>
      <TargetBoard frame={null} view={snapshot.enemy} revealed={snapshot.revealed} aim={aim} />
      <WeaponPicker arms={aim.arms} />
      <TurnButton arms={aim.arms} />
      <Announcer
        snapshot={snapshot}
        enemyName="Bob"
        aim={aim}
        ending={snapshot.isMyTurn ? turnWords(snapshot) : ''}
      />
    </div>
  );
}

const passages = () => [
  ...document.querySelectorAll('[role=status] > p:not([aria-live=off]), [aria-live=polite]'),
];

/** What a screen reader is handed: each live passage that is new, or whose words have changed. */
function heard(action) {
  const before = new Map(passages().map((passage) => [passage, passage.textContent]));
  action();
  return passages()
    .filter((passage) => passage.textContent && passage.textContent !== before.get(passage))
    .map(({ textContent }) => textContent.trim());
}

function begin() {
  const [me, bob] = ['Ann', 'Bob'].map((name) => {
    const board = new Gameboard(rules);
    board.placeShip(across('a1', 3));
    return new Player({ name, board });
  });
  Player.pair(me, bob);
  render(<Battle seat={me} />, { wrapper: StrictMode });
  return { resign: () => act(() => me.resign()), reply: (label) => act(() => void bob.attack(at(label))) };
}

const square = (label) => screen.getByRole('gridcell', { name: new RegExp(`^${label},`) });
const focus = (element) => act(() => element.focus());
const press = (key) => fireEvent.keyDown(document.activeElement, { key });

test('what happens together is read as one passage, in order, and nothing is read twice', () => {
  const { reply } = begin();
  focus(square('E5'));
  expect(heard(() => press('Enter'))).toEqual(['You fired at E5: miss. You have 4 charges.']);
  expect(heard(() => reply('e5'))).toEqual(['Bob fired at E5: miss. Your shot']);
  press('2');
  focus(square('B2'));
  expect(heard(() => press('Enter'))).toEqual([
    'You used sonar at B2: contact. You have 3 charges. Your shot',
  ]);
});

test('a passage that loses its last words is not read again', () => {
  const { reply, resign } = begin();
  focus(square('A1'));
  press('Enter');
  reply('e5');
  expect(heard(resign)).toEqual([]);
  expect(screen.getByRole('status')).toHaveTextContent(/Bob fired at E5: miss\.$/);
});

test('charges are told only when they change', () => {
  begin();
  focus(square('A1'));
  expect(heard(() => press('Enter'))).toEqual(['You fired at A1: hit.']);
  expect(screen.getByRole('status')).not.toHaveTextContent('charges');
});

test('when a dialog closes, only what happened behind it is left to be read', () => {
  const { reply } = begin();
  focus(square('A1'));
  press('Enter');
  render(
    <dialog open>
      <button>Close</button>
    </dialog>,
  );
  focus(screen.getByRole('button', { name: 'Close' }));
  reply('e5');
  const unheard = screen.getByRole('status').querySelectorAll('p:not([aria-live=off])');
  expect([...unheard].map(({ textContent }) => textContent)).toEqual(['Bob fired at E5: miss. Your shot']);
});

test('a refusal is not left behind, to be read again', () => {
  begin();
  focus(square('A1'));
  press('Enter');
  expect(heard(() => press('Enter'))).toEqual(['A1, hit. Choose another square.']);
  focus(square('B1'));
  expect(screen.queryByText(/Choose another/)).toBeNull();
});

test('a torpedo that is chosen or turned from off the board says its lane', () => {
  begin();
  focus(square('C4'));
  const torpedo = screen.getByRole('radio', { name: 'Torpedo' });
  focus(torpedo);
  expect(heard(() => fireEvent.click(torpedo))).toEqual([
    'Torpedo from A4, heading right. It reaches 5 untried squares, from A4 to E4.',
  ]);
  expect(heard(() => fireEvent.click(screen.getByRole('button', { name: 'Turn' })))).toEqual([
    'Torpedo from C1, heading down. It reaches 5 untried squares, from C1 to C5.',
  ]);
});

test('putting a weapon away is heard, and leaving the board with one is not', () => {
  begin();
  focus(square('C4'));
  press('2');
  expect(heard(() => focus(screen.getByRole('radio', { name: 'Sonar' })))).toEqual([]);
  expect(heard(() => press('1'))).toEqual(['Shot']);
});

test('a square that sonar found empty says so once', () => {
  begin();
  focus(square('D4'));
  press('2');
  press('Enter');
  expect(square('D4')).toHaveAccessibleName('D4, not fired at, sonar found nothing');
});
