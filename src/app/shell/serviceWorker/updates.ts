import { Store, useStore } from '../../support/Store.js';

/** Whether a newer build is on offer. It is 'blocked' if it could not start because other tabs are open. */
type Update = 'none' | 'ready' | 'blocked';

const update = new Store<Update>('none');
let registration: ServiceWorkerRegistration | undefined;

/** Registers the service worker, and watches for a newer one. */
export async function watchForUpdates(): Promise<void> {
  const found = (registration = await navigator.serviceWorker.register('service-worker.js'));
  // The first worker ever installed also waits briefly, but it replaces nothing, so it is not an update.
  const check = (): unknown => found.waiting && found.active && update.set('ready');
  const follow = (): void => found.installing?.addEventListener('statechange', check);
  found.addEventListener('updatefound', follow);
  follow();
  check();
  navigator.serviceWorker.addEventListener('message', ({ data }) => {
    if (data === 'other-tabs-open') update.set('blocked');
  });
}

/** Reloads into the newer build, unless another tab is open: see handover.js. */
export function takeUpdate(): void {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.onstatechange = () => waiting.state === 'activated' && location.reload();
  waiting.postMessage('take-over');
}

/** Withdraws the offer until the next visit. */
export function putOffUpdate(): void {
  update.set('none');
}

/** The state of the offer, kept up to date. */
export function useUpdate(): Update {
  return useStore(update);
}
