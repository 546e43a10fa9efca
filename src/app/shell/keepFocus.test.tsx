import { act, fireEvent, render, screen } from '@testing-library/react';
import { useState } from 'react';
import { keepFocus } from './keepFocus.js';

function Panel({ next }) {
  const [isPressed, setPressed] = useState(false);
  return (
    <main>
      <section aria-label="Panel">
        <h2>Old heading</h2>
        {isPressed ? next : <button onClick={() => setPressed(true)}>Go</button>}
      </section>
    </main>
  );
}

async function pressAndReplaceWith(next) {
  keepFocus(render(<Panel next={next} />).container);
  screen.getByRole('button').focus();
  await act(async () => fireEvent.click(screen.getByRole('button')));
}

test('the focus goes to the heading of what takes a button’s place', async () => {
  await pressAndReplaceWith(
    <div>
      <h2>New heading</h2>
    </div>,
  );
  expect(screen.getByRole('heading', { name: 'New heading' })).toHaveFocus();
});

test('with no such heading it stays in what is left around the button', async () => {
  await pressAndReplaceWith(
    <div>
      <p>Done</p>
      <h2>Another matter</h2>
    </div>,
  );
  expect(screen.getByRole('region', { name: 'Panel' })).toHaveFocus();
});
