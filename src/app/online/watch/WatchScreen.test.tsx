import { render, screen } from '@testing-library/react';
import { VARIANTS } from '../../../domain/rules/ruleSets.js';
import { at } from '../../../domain/support/testing.js';
import { viewAfterMoves } from '../../../domain/views/views.js';
import * as watched from './WatchedGame.js';
import WatchScreen from './WatchScreen.js';

test('a spectator is told which weapon was used, and sees each side’s charges', () => {
  jest.spyOn(window, 'scrollTo').mockImplementation(() => {});
  const torpedo = {
    move: { ...at('A5'), weapon: 'torpedo', heading: 'right' },
    shots: [
      { at: at('A5'), result: 'miss' },
      { at: at('B5'), result: 'hit' },
    ],
  };
  const views = [[torpedo], []].map((moves) => viewAfterMoves(VARIANTS.arsenal, moves));
  const view = { people: [{ name: 'Ann' }, { name: 'Bob' }], views, stage: 'battle', side: 1 };
  jest.spyOn(watched, 'useSpectatorView').mockReturnValue({ view, connection: 'connected' });
  render(<WatchScreen params={{ code: 'code' }} />);
  expect(
    screen.getByText('Torpedo from A5, heading right. Ann last fired at B5: hit. Bob is to fire.'),
  ).toBeTruthy();
  expect(screen.getAllByRole('img', { name: /charge/ }).map(({ title }) => title)).toEqual([
    '0 charges',
    '3 charges',
  ]);
});
