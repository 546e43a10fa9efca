import { RULES } from 'battleships';
import { fireEvent, render, screen } from '@testing-library/react';
import { CustomRules } from './CustomRules.js';

const lengths = () => screen.getByRole('textbox', { name: /^Ship lengths/ });

function open(from = RULES.classic) {
  history.replaceState(null, '', '#/');
  return render(<CustomRules from={from} onChange={() => {}} onClose={() => {}} />);
}

test('what was typed outlasts a call to an online game, but not Cancel', () => {
  let form = open();
  fireEvent.change(lengths(), { target: { value: '4 4' } });
  history.replaceState(null, '', '#/live/abc');
  form.unmount();

  form = open(RULES.mediterranean);
  expect(lengths()).not.toHaveValue('4 4');
  form.unmount();

  form = open();
  expect(lengths()).toHaveValue('4 4');
  form.unmount();

  open();
  expect(lengths()).toHaveValue('5 4 3 3 2');
});
