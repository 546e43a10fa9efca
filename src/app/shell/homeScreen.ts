/** On an iPhone or iPad, whether this is the Home Screen app or a browser. The app begins with the browser's cookie. */
export function placeOnIos(): 'home-screen' | 'browser' | undefined {
  const { standalone } = navigator as { standalone?: boolean };
  // Safari on a Mac has `standalone` too, so check for a touch screen.
  if (standalone === undefined || !navigator.maxTouchPoints) return undefined;
  return standalone ? 'home-screen' : 'browser';
}
