import { isIP } from 'node:net';
import type { Reader } from './reader.ts';

export const isLoopback = (host: string): boolean => /^(localhost|127(\.\d+){3}|\[?::1]?)$/.test(host);

export function readAddress(read: Reader): { host: string; port: number; publicUrl: string } {
  const host = read.text('HOST') ?? '127.0.0.1';
  const port = read.number('PORT', 3000, 65_535);
  const ownUrl = `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
  read.check('HOST', URL.canParse(ownUrl), 'must be a host name or an IP address');
  const publicUrl = URL.parse(read.url('PUBLIC_URL') ?? ownUrl);
  read.check('PUBLIC_URL', !publicUrl || publicUrl.href === `${publicUrl.origin}/`, 'must have no path');
  return { host, port, publicUrl: publicUrl?.origin ?? ownUrl };
}

function isNetwork(text: string): boolean {
  const [, address = '', prefix = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(text) ?? [];
  return isIP(address) !== 0 && Number(prefix) <= (isIP(address) === 4 ? 32 : 128);
}

/**
 * Only a program on this computer can come from loopback, so that is safe unasked. There is no way to trust everybody:
 * any client could then choose its own address, and escape every limit.
 */
export function readTrustedProxies(read: Reader): string[] {
  const proxies = read.list('TRUST_PROXY').map((proxy) => proxy.toLowerCase());
  read.check(
    'TRUST_PROXY',
    proxies.every((proxy) => ['loopback', 'uniquelocal'].includes(proxy) || isNetwork(proxy)),
    'must list the proxies: addresses, networks such as 10.0.0.0/8, loopback or uniquelocal',
  );
  return proxies.length > 0 ? proxies : ['loopback'];
}

export function readStandInUrl(read: Reader): string | null {
  const url = URL.parse(read.url('STRIPE_STAND_IN_URL', ['http']) ?? '');
  read.check('STRIPE_STAND_IN_URL', !url || isLoopback(url.hostname), 'must be an address on this computer');
  return url?.origin ?? null;
}
