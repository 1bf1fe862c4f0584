import type { FastifyRequest } from 'fastify';
import type { Endpoint } from '#contract/endpoint.ts';
import type { AccountActor, AdminActor, App, PhoneActor } from '#server/app.ts';
import { Failure } from '#server/failure.ts';
import { adminOfToken } from '#server/features/accounts/admins/admin-sessions.ts';
import { checkCredentials } from '#server/features/accounts/login.ts';
import { actorOfToken } from '#server/features/accounts/sessions.ts';
import { phoneOfToken } from '#server/features/agenda/phones/pairing.ts';
import { basicCredentialsOf, bearerTokenOf } from './request.ts';

export type Caller = AccountActor | PhoneActor | AdminActor | null;

export async function authenticate(app: App, endpoint: Endpoint, request: FastifyRequest): Promise<Caller> {
  if (endpoint.access === 'anyone') return null;
  if (endpoint.access === 'pairedPhone') return phoneOfToken(app.db, bearerTokenOf(request));
  if (endpoint.access === 'admin') return adminOfToken(app.db, bearerTokenOf(request));
  const credentials = endpoint.basic && basicCredentialsOf(request);
  const actor = credentials
    ? (await checkCredentials(app, credentials)).actor
    : await actorOfToken(app.db, bearerTokenOf(request));
  if (!actor) throw new Failure('loginRequired');
  if (!endpoint.access.includes(actor.role)) throw new Failure('wrongRole');
  return actor;
}
