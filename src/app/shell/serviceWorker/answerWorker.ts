/** What notificationClicks.js and lastingCookie.js ask of a page. */
type Question = { type: 'where' | 'renew-cookie' } | { type: 'go'; hash: string };

/** Does what the service worker asks of this page. Call it before the page has loaded, or a question could be missed. */
export function answerWorker(renewCookie: () => void): void {
  const workers = navigator.serviceWorker as ServiceWorkerContainer | undefined;
  workers?.addEventListener('message', ({ data, ports: [asker] }: MessageEvent<Question>) => {
    if (data.type === 'renew-cookie') renewCookie();
    if (data.type === 'go') location.hash = data.hash;
    asker?.postMessage(location.hash);
  });
  void workers?.ready.then(({ active }) => active?.postMessage('started'));
}
