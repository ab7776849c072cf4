import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';

/** Some proxies forward an address with its port, in brackets or in quotes. */
function addressIn(text: string): string | undefined {
  const bare = text.replace(/["\s]|%[^\]]*/g, '');
  const spellings = [bare, /^\[(.*)\](?::\d*)?$/.exec(bare)?.[1], bare.replace(/:\d*$/, '')];
  return spellings.find((spelling) => spelling && isIP(spelling));
}

/**
 * Whom limits count a request against. All that a proxy forwards and is no address counts against the proxy itself.
 * One subscriber has a whole /64 of IPv6, and could take a fresh address for each request.
 */
export function subscriberOf(forwarded = '', peer = ''): string {
  const ip = isIP(forwarded) === 4 ? forwarded : (addressIn(forwarded) ?? addressIn(peer) ?? '');
  if (!ip.includes(':')) return ip;
  const address = ipaddr.process(ip);
  if (address.kind() === 'ipv4' || address.range() === 'loopback') return address.toString();
  return `${ipaddr.IPv6.networkAddressFromCIDR(`${ip}/64`).toString()}/64`;
}
