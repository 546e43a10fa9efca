import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { browserStorage } from '../../storage/SafeStorage.js';
import { BackupControls } from './BackupControls.js';

test.each([
  ['agrees', { persist: async () => true }, 'has agreed'],
  ['refuses', { persist: async () => false }, 'has not agreed'],
  ['cannot be asked', undefined, 'has not agreed'],
])('Protect my games says so when the browser %s', async (_, storage, answer) => {
  navigator.storage = storage;
  render(<BackupControls games={[]} />);
  await userEvent.click(screen.getByRole('button', { name: 'Devices and storage' }));
  await userEvent.click(screen.getByRole('button', { name: 'Protect my games' }));
  expect(screen.getByRole('status')).toHaveTextContent(answer);
});

test.each([
  ['folded away while there is room', true],
  ['in sight once storage is full', false],
])('the means to make room are %s', (_, hasStoredAll) => {
  jest.spyOn(browserStorage, 'hasStoredAll', 'get').mockReturnValue(hasStoredAll);
  render(<BackupControls games={[]} />);
  expect(screen.getByRole('button', { name: 'Export' })).toBeVisible();
  expect(screen.queryAllByRole('button', { name: 'Remove old games' })).toHaveLength(hasStoredAll ? 0 : 1);
});
