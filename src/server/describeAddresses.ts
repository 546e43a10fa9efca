import { networkInterfaces } from 'node:os';

/** The lines that say where to open a site that listens on this host and port. */
export function describeAddresses(host: string, port: number): string[] {
  const urlOf = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  if (host !== '0.0.0.0' && host !== '::') return [`Battleships is at ${urlOf(host)}`];
  const others = Object.values(networkInterfaces())
    .flat()
    .filter((each) => each!.family === 'IPv4' && !each!.internal);
  return [
    `Battleships is at ${urlOf('127.0.0.1')}`,
    ...others.map((each) => `On a phone on this network, open ${urlOf(each!.address)}`),
  ];
}
