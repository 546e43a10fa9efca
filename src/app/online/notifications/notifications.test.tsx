import { browserState } from '../../storage/browserState.js';
import { isNotified, renewNotifications } from './notifications.js';

test.each([
  ['default', true, false, true], // as on iOS, in a window that a notice opened
  ['default', false, false, true],
  ['default', false, true, false],
  ['denied', true, false, false],
  ['granted', true, false, true],
])(
  'with permission %s, a subscription here %s, and lost by the server %s, notices stay on: %s',
  async (permission, isHeld, isLost, staysOn) => {
    let isUnsubscribed = false;
    const subscription = { endpoint: 'here', unsubscribe: async () => (isUnsubscribed = true) };
    const pushManager = { getSubscription: async () => (isHeld ? subscription : null) };
    Object.assign(globalThis, { Notification: { permission } });
    Object.assign(navigator, { serviceWorker: { getRegistration: async () => ({ pushManager }) } });
    browserState.pushEndpoint.set('here');
    await renewNotifications(isLost);
    expect([isNotified(), isUnsubscribed]).toEqual([staysOn, isHeld && !staysOn]);
  },
);
