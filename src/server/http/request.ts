import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';
import { DEFAULT_LOCALE, type Locale } from '#domain/locale.ts';

export const localeOf = (request: FastifyRequest): Locale =>
  request.headers['accept-language']?.toLowerCase().startsWith('en') ? 'en-US' : DEFAULT_LOCALE;

export const bearerTokenOf = (request: FastifyRequest): string | undefined =>
  /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

/** An IPv6 customer has a whole /64 to pick addresses from. */
export const sourceOf = (request: FastifyRequest): string => normalizeIP(request.ip);

export function basicCredentialsOf(
  request: FastifyRequest,
): { email: string; password: string; source: string } | undefined {
  const encoded = /^Basic +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? '';
  const [, email, password = ''] = /^([^:]*):(.*)$/s.exec(Buffer.from(encoded, 'base64').toString()) ?? [];
  return email === undefined ? undefined : { email, password, source: sourceOf(request) };
}
