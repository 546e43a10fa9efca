import { browserState } from '../storage/browserState.js';

/** Whether the site is known to have no server. It asks nothing, and a server that is only out of reach does not count. */
export const isStaticHost = (): boolean =>
  !location.protocol.startsWith('http') || browserState.hasServer.get() === 'no';
