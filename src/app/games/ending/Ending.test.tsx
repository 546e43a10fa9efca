import { act, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { App } from '../../App.js';
import { emptyStorage, savedBattle, writeGame } from '../../testing.js';

beforeEach(emptyStorage);

const SLOWLY = { timeout: 15_000 };

test('resigning takes the focus to the headline, and the skill is read out with its lesson', async () => {
  writeGame(savedBattle({}, 'a1 a1'));
  location.hash = '/battle/game1';
  await act(async () => render(<App />));
  const menu = await screen.findByText('Menu');
  fireEvent.click(menu);
  fireEvent.click(await screen.findByText('Resign', {}, SLOWLY));
  const question = within(await screen.findByRole('dialog', { name: 'Resign this battle?' }));
  // A browser gives the focus back as the dialog closes.
  act(() => menu.focus());
  fireEvent.click(question.getByRole('button', { name: 'Resign' }));

  const headline = await screen.findByRole('heading', { name: /^Defeat .*you resigned/ }, SLOWLY);
  await waitFor(() => expect(headline).toHaveFocus());
  const skill = await screen.findByText(/^Skill: \d+%/, {}, SLOWLY);
  expect(skill.closest('[aria-live]')).toHaveTextContent(/^Skill: \d+%\. \w/);
});
