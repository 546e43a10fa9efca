import { messageOf, t } from '../../../languages/current.js';
import type { Subscription } from '../../../live/playerRequests.js';
import { postAsPlayer } from '../../server/post.js';
import { placeOnIos } from '../../shell/homeScreen.js';
import { browserState } from '../../storage/browserState.js';

/** Only the built site has a service worker, and only over HTTPS or on localhost. */
async function pushManager(): Promise<PushManager | undefined> {
  return (await navigator.serviceWorker?.getRegistration())?.pushManager;
}

/** Whether this browser can be notified. An iPhone can, but only by a site that is on its Home Screen. */
export async function notifiability(): Promise<'yes' | 'from-home-screen' | 'no'> {
  if (placeOnIos() === 'browser') return 'from-home-screen';
  return (await pushManager()) && Notification.permission !== 'denied' ? 'yes' : 'no';
}

/** Whether the player has asked to be notified on this device. */
export const isNotified = (): boolean => browserState.pushEndpoint.get() !== null;

const inBase64 = (key: ArrayBuffer): string =>
  btoa(String.fromCharCode(...new Uint8Array(key)))
    .replace(/\+/g, '-')
    .replace(/\//g, '_')
    .replace(/=/g, '');

async function register(made: PushSubscription): Promise<void> {
  const reply = await postAsPlayer({ type: 'subscribe', subscription: made.toJSON() as Subscription });
  if (reply.refusal) throw new Error(messageOf(reply.refusal));
  browserState.pushEndpoint.set(made.endpoint);
}

async function subscribe(): Promise<void> {
  const [manager, { pushKey, refusal }] = [(await pushManager())!, await postAsPlayer({ type: 'push-key' })];
  if (!pushKey) throw new Error(messageOf(refusal));
  // One that was made for another server's key would stand in the way.
  const old = await manager.getSubscription();
  if (old && inBase64(old.options.applicationServerKey!) !== pushKey) await old.unsubscribe();
  await register(await manager.subscribe({ userVisibleOnly: true, applicationServerKey: pushKey }));
}

/** Asks the browser's permission, so call it from a press. Throws the reason if it fails. */
export async function turnNotificationsOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted')
    throw new Error(
      t('This browser has not allowed notifications. Its settings for this site can change that.'),
    );
  await subscribe();
}

/** Stops notifications at the browser's push service, which then tells the server that the subscription is gone. */
export async function turnNotificationsOff(): Promise<void> {
  browserState.pushEndpoint.set(null);
  await (await (await pushManager())?.getSubscription())?.unsubscribe().catch(() => {});
}

/** Subscribes again if the browser has changed its address, or the server has lost it. */
export async function renewNotifications(isLost: boolean): Promise<void> {
  if (!isNotified()) return;
  if (Notification.permission === 'denied') return turnNotificationsOff();
  const current = await (await pushManager())?.getSubscription();
  if (Notification.permission === 'granted') {
    if (isLost || current?.endpoint !== browserState.pushEndpoint.get()) await subscribe();
  } else if (isLost) {
    // On iOS a window that a notice opened may say 'default' though it is allowed, so that alone proves nothing.
    await (current ? register(current) : turnNotificationsOff());
  }
}

/** Takes down the notice of a game that is now on show. */
export async function closeNotification(code: string): Promise<void> {
  if (!isNotified()) return;
  const shown = await (await navigator.serviceWorker.getRegistration())?.getNotifications({ tag: code });
  shown?.forEach((each) => each.close());
}
