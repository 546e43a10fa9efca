import { hasServer } from '../../server/hasServer.js';
import { post } from '../../server/post.js';
import { startSyncing } from './syncing.js';
import { startSyncingWhenNeeded } from './startSyncingWhenNeeded.js';

jest.mock('../../server/hasServer.js', () => ({ hasServer: jest.fn() }));
jest.mock('../../server/post.js', () => ({ post: jest.fn() }));
jest.mock('./syncing.js', () => ({ startSyncing: jest.fn() }));

const NOBODY = { refusal: { code: 'no-player' } };
const settled = () => new Promise((resolve) => setTimeout(resolve));

async function visit({ isNewcomer = true, hash = '#/', isServed = true, reply = NOBODY }) {
  startSyncing.mockClear();
  hasServer.mockResolvedValue(isServed ?? undefined);
  post.mockResolvedValue(reply);
  history.replaceState(null, '', hash);
  void startSyncingWhenNeeded(isNewcomer);
  await settled();
}

test.each([
  ['who has been here before', { isNewcomer: false }],
  ['who came by a link', { hash: '#/daily' }],
  ['whose cookie outlasted their storage', { reply: {} }],
  ['whose server does not answer', { isServed: null }],
])('starts at once for a player %s', async (_, how) => {
  await visit(how);
  expect(startSyncing).toHaveBeenCalledTimes(1);
});

test.each([
  ['hashchange', true],
  ['storage', true],
  ['hashchange', false],
])('waits for a newcomer’s first %s (with a server: %s)', async (type, isServed) => {
  await visit({ isServed });
  expect(startSyncing).not.toHaveBeenCalled();
  dispatchEvent(new Event(type));
  await settled();
  expect(startSyncing).toHaveBeenCalledTimes(1);
});
