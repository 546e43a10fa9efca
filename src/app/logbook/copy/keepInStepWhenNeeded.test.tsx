import { hasServer, post } from '../../server/post.js';
import { keepInStep } from './keepInStep.js';
import { keepInStepWhenNeeded } from './keepInStepWhenNeeded.js';

jest.mock('../../server/post.js', () => ({ hasServer: jest.fn(), post: jest.fn() }));
jest.mock('./keepInStep.js', () => ({ keepInStep: jest.fn() }));

const NOBODY = { refusal: { code: 'no-player' } };
const settled = () => new Promise((resolve) => setTimeout(resolve));

async function visit({ isNewcomer = true, hash = '#/', isServed = true, reply = NOBODY }) {
  keepInStep.mockClear();
  hasServer.mockResolvedValue(isServed ?? undefined);
  post.mockResolvedValue(reply);
  history.replaceState(null, '', hash);
  void keepInStepWhenNeeded(isNewcomer);
  await settled();
}

test.each([
  ['who has been here before', { isNewcomer: false }],
  ['who came by a link', { hash: '#/daily' }],
  ['whose cookie outlasted their storage', { reply: {} }],
  ['whose server does not answer', { isServed: null }],
])('starts at once for a player %s', async (_, how) => {
  await visit(how);
  expect(keepInStep).toHaveBeenCalledTimes(1);
});

test.each([
  ['hashchange', true],
  ['storage', true],
  ['hashchange', false],
])('waits for a newcomer’s first %s (with a server: %s)', async (type, isServed) => {
  await visit({ isServed });
  expect(keepInStep).not.toHaveBeenCalled();
  dispatchEvent(new Event(type));
  await settled();
  expect(keepInStep).toHaveBeenCalledTimes(1);
});
