import { type PrimitiveAtom, useAtomValue } from 'jotai';
import { ApiFailure } from '#contract/client.ts';
import type { Admin, AdminLogin } from '#contract/models/backoffice/people.ts';
import { api, sessionEndAtom } from '#renderer/api/api.ts';
import { forgetPrivateData } from '#renderer/api/refresh.ts';
import { sessionAtom, store } from '#renderer/api/stored.ts';

// In this bundle the stored login is an admin's. The shared code reads only its token and its user's id.
const loginAtom = sessionAtom as unknown as PrimitiveAtom<AdminLogin | null>;

export const useAdmin = (): Admin | undefined => useAtomValue(loginAtom)?.user;

export function enter({ token, user }: AdminLogin): void {
  store.set(sessionEndAtom, null);
  store.set(loginAtom, { token, user });
}

/** Only a sandbox with demo data has this route, so it is not in the contract. */
export async function enterAsDemo(): Promise<void> {
  const response = await fetch('/sandbox/backoffice/session', { method: 'POST' }).catch(() => undefined);
  const body: unknown = await response?.json().catch(() => undefined);
  if (!response?.ok) throw ApiFailure.from(response?.status ?? 0, body);
  enter(body as AdminLogin);
}

export async function logOut(): Promise<void> {
  const revoked = api.call('DELETE /backoffice/session');
  store.set(sessionEndAtom, 'left');
  store.set(loginAtom, null);
  // With no network the token is gone from here all the same, and ends by itself.
  await revoked.catch(() => {});
}

/** What was read goes with the login, whichever tab ends it. */
export function followLogin(): void {
  store.sub(loginAtom, forgetPrivateData);
}
