import type { IncomingMessage } from 'node:http';
import ipaddr from 'ipaddr.js';

/** The address that the last proxy gave, without any port. A browser can write the entries before it. */
function lastForwarded(header: string): string {
  const entry = header.split(',').at(-1)!.trim();
  return entry.replace(/^\[(.*)\](:\d+)?$/, '$1').replace(/^([\d.]+):\d+$/, '$1');
}

/** Whom a request is counted against. One machine can use any address of its IPv6 /64, so that counts as one. */
export function clientAddress(peer: string, forwardedFor = ''): string {
  const text = [lastForwarded(forwardedFor), peer].find((each) => ipaddr.isValid(each));
  if (!text) return 'an unknown address';
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.toString();
  return `${new ipaddr.IPv6([...address.parts.slice(0, 4), 0, 0, 0, 0])}/64`;
}

/** Makes a function that gives a request's `clientAddress`. It logs once if there is a proxy that it may not trust. */
export function addressReader(
  trustProxy: boolean | undefined,
  log: (line: string) => void,
): (request: IncomingMessage) => string {
  let hasWarned = false;
  return ({ headers, socket }) => {
    const forwarded = headers['x-forwarded-for']?.toString();
    if (forwarded && !trustProxy && !hasWarned) {
      hasWarned = true;
      log('X-Forwarded-For is ignored, so all who come through a proxy share its limits: see --trust-proxy.');
    }
    return clientAddress(socket.remoteAddress ?? '', trustProxy ? forwarded : undefined);
  };
}
