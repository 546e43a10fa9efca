// Runs in the service worker, whose types cannot be loaded beside those of a page.
type Client = { url: string; frameType: string };
declare const self: {
  registration: { scope: string };
  clients: { matchAll(options: object): Promise<Client[]> };
};

/** Whether an address is that of the site's own page, and not of a widget or a file beside it. */
export function isThePage(url: string): boolean {
  const { scope } = self.registration;
  return [scope, `${scope}index.html`].includes(url.split(/[?#]/)[0]!);
}

/** The site's open windows, the one that was last in use first. */
export async function siteWindows(): Promise<Client[]> {
  const all = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  return all.filter(({ url, frameType }) => frameType !== 'nested' && isThePage(url));
}
