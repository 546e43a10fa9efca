import { act, fireEvent, render, screen, within } from '@testing-library/react';
import { formatCoord } from '../../domain/grid/coords.js';
import { cellsOf } from '../../domain/grid/placements.js';
import { App } from '../App.js';
import { readGame } from '../games/storage/games.js';
import { emptyStorage } from '../testing.js';
import { MISSIONS } from './missions.js';
import { setSail } from './tries.js';

beforeEach(emptyStorage);

async function open(route) {
  location.hash = route;
  await act(async () => render(<App />));
}
const SLOWLY = { timeout: 15_000 };

test('Tab passes only the missions of the sea that is shown, and each goal says its stars', async () => {
  await open('/voyage');
  const links = within(await screen.findByRole('list', { name: 'Missions' }, SLOWLY)).getAllByRole('link');
  const stops = () => links.filter(({ tabIndex }) => tabIndex === 0);
  expect(stops()).toEqual(links.slice(0, 8));
  fireEvent.click(screen.getByRole('button', { name: 'The Atlantic' }));
  expect(stops()).toEqual(links.slice(8, 16));

  const goals = within(screen.getByRole('list', { name: '0 of 3 stars' })).getAllByRole('listitem');
  expect(within(goals[1]).getByRole('img')).toHaveAccessibleName('2 of 3 stars');
});

test('the stars that a mission earns are read out with its skill', async () => {
  const route = await setSail(MISSIONS[0]);
  await open(route);
  const board = await screen.findByRole('grid', {}, SLOWLY);
  for (const at of readGame(route.split('/').at(-1)).record.ships.flatMap(cellsOf))
    fireEvent.click(within(board).getByLabelText(new RegExp(`^${formatCoord(at)},`)));
  const stars = await screen.findByText(/^[123] of 3 stars$/, {}, SLOWLY);
  expect(stars.closest('[aria-live]')).toHaveTextContent(/^Your skill was .* of 3 stars$/);
});
