import { virtual } from '@guidepup/virtual-screen-reader';
import { act, render, screen, waitFor } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { defineRules } from 'battleships';
import { StrictMode } from 'react';
import { across } from '../../domain/support/testing.js';
import { App } from '../App.js';
import { changeSettings } from '../storage/settings.js';
import { emptyStorage, savedBattle, writeGame } from '../testing.js';

const rules = defineRules({ rows: 2, cols: 3, fleet: [2] });

test('a screen reader hears a whole game: each square, both sides’ shots, and the ending', async () => {
  emptyStorage();
  changeSettings({ computerPace: 'quick' });
  writeGame(
    savedBattle({
      rules,
      ownFleet: [across('a1', 2)],
      enemyFleet: [across('b1', 2)],
      opponent: 'cadet',
      seed: 1,
    }),
  );
  location.hash = '/battle/game1';
  await act(async () => render(<App />, { wrapper: StrictMode }));
  await virtual.start({ container: document.body });
  const heard = async () => (await virtual.spokenPhraseLog()).join('\n');
  const user = userEvent.setup();
  await waitFor(() => expect(document.activeElement).toHaveAccessibleName('A1, not fired at'), {
    timeout: 20_000,
  });

  for (const keys of ['{Enter}', '{ArrowRight}{Enter}', '{ArrowRight}{Enter}']) {
    await user.keyboard(keys);
    await waitFor(() => expect(screen.getByRole('status')).toHaveTextContent(/(Your shot|You win)$/), {
      timeout: 20_000,
    });
  }
  const announced = (await heard())
    .split('\n')
    .filter((phrase) => phrase.startsWith('polite: '))
    .map((phrase) => phrase.slice(8));
  expect(announced).toMatchInlineSnapshot(`
   [
     "You fired at A1: miss.",
     "The Cadet fired at C2: miss. Your shot",
     "You fired at B1: hit.",
     "The Cadet fired at B2: miss. Your shot",
     "You fired at C1: sank their Destroyer. You win",
   ]
  `);
  expect(await heard()).toContain('gridcell, B1, not fired at');

  for (let step = 0; step < 150 && !/Rematch/.test(await virtual.lastSpokenPhrase()); step++)
    await act(() => virtual.next());
  expect(await heard()).toMatch(/heading, Victory in 3 shots[^]*button, Next: The Ensign[^]*button, Rematch/);
  await virtual.stop();
});
