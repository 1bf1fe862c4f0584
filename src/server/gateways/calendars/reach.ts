import { isIP } from 'node:net';
import ipaddr from 'ipaddr.js';
import { isLoopback } from '#server/settings/network.ts';

/** Where one request may connect to. */
export type Reach = 'public' | 'loopback';

/** The only IPv6 block that is handed out for the internet. */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

export function isWithin(reach: Reach, address: string): boolean {
  if (!ipaddr.isValid(address)) return false;
  const ip = ipaddr.process(address);
  if (reach === 'loopback') return ip.range() === 'loopback';
  return ip.range() === 'unicast' && (ip instanceof ipaddr.IPv4 || ip.match(GLOBAL_IPV6));
}

/** Null if the address must not be asked at all. A name is judged again by what it resolves to. */
export function reachOf({ protocol, hostname }: URL, allowsLoopback: boolean): Reach | null {
  if (allowsLoopback && isLoopback(hostname)) return protocol === 'https:' || protocol === 'http:' ? 'loopback' : null;
  const host = hostname.replaceAll(/[[\]]/g, '');
  return protocol === 'https:' && (isIP(host) === 0 || isWithin('public', host)) ? 'public' : null;
}
