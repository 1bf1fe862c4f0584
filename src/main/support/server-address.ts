import { type Message, msg } from '#domain/message.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export type AddressReading = { origin: string } | { problem: Message };

/** A server's origin, from a bare name or any link copied from a browser. A password never travels in the clear. */
export function readServerAddress(typed: string): AddressReading {
  const text = typed.trim();
  const hasScheme = text.includes('://');
  const url = /\s/.test(text) ? null : URL.parse(hasScheme ? text : `https://${text}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    return { problem: msg('Scrivi un indirizzo come premura.example.com') };
  }
  const isLocal = LOOPBACK.test(url.hostname);
  if (isLocal && !hasScheme) url.protocol = 'http:';
  if (url.protocol === 'https:' || isLocal) return { origin: url.origin };
  return {
    problem: msg("L'indirizzo deve iniziare con https://, altrimenti la password viaggerebbe in chiaro"),
  };
}
