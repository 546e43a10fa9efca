import { render, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { BackupControls } from './BackupControls.js';

test.each([
  ['agrees', { persist: async () => true }, 'has agreed'],
  ['refuses', { persist: async () => false }, 'has not agreed'],
  ['cannot be asked', undefined, 'has not agreed'],
])('Protect my games says so when the browser %s', async (_, storage, answer) => {
  navigator.storage = storage;
  render(<BackupControls games={[]} />);
  await userEvent.click(screen.getByRole('button', { name: 'Protect my games' }));
  expect(screen.getByRole('status')).toHaveTextContent(answer);
});
