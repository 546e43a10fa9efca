import { render, screen } from '@testing-library/react';
import { KEPT_DAYS } from '../../server/database/players.js';
import { browserState } from '../storage/browserState.js';
import PrivacyScreen from './PrivacyScreen.js';

function pageFor(hasServer, said = null) {
  window.scrollTo = () => {};
  browserState.copyNotice.set('dismissed');
  browserState.hasServer.set(hasServer);
  browserState.serverSaid.set(said);
  render(<PrivacyScreen />);
  return screen.getByRole('main');
}

test('on a static host it says that nothing leaves the device', () => {
  const page = pageFor('no');
  expect(page).toHaveTextContent('nothing leaves this device');
  expect(page).not.toHaveTextContent('copy');
});

test('it promises nothing until the kind of host is known', () => {
  expect(pageFor(null)).not.toHaveTextContent('server');
});

test('with a server it gives the server’s own term, and says if there is no contact', () => {
  const page = pageFor('yes');
  expect(page).toHaveTextContent(`Your copy: ${KEPT_DAYS} days after your last visit.`);
  expect(page).toHaveTextContent('They have given no contact.');
  expect(page).not.toHaveTextContent('nothing leaves');
});

test('the club and its contact stay text', () => {
  const contact = '<a href="https://club.example">Ann</a> {name}';
  const page = pageFor('yes', { club: '<i>Chess</i>', contact });
  expect(page).toHaveTextContent(`Who runs this site<i>Chess</i>${contact}`);
  expect(screen.queryByRole('link', { name: 'Ann' })).toBeNull();
});
