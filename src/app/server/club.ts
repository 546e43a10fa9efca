import { browserState } from '../storage/browserState.js';
import { useStored } from '../storage/Collection.js';

/** What the server's operator has chosen. The name and the contact are their own words, to be shown as text. */
export type Club = { readonly name?: string; readonly contact?: string; readonly allowsStrangers: boolean };

const textOrNone = (value: unknown): string | undefined => (typeof value === 'string' && value) || undefined;

function readClub(): Club {
  const said = browserState.serverSaid.get();
  return {
    name: textOrNone(said?.club),
    contact: textOrNone(said?.contact),
    allowsStrangers: said?.allowsStrangers !== false,
  };
}

/** The club as the server last described it, which holds offline. A static host has no name and no contact. */
export function useClub(): Club {
  return useStored(readClub);
}
