import type { Login } from '#contract/models/account.ts';
import type { Locale } from '#domain/locale.ts';
import { isProblem } from '#domain/problems.ts';
import { readEmail } from '#domain/readers.ts';
import type { AccountActor, App } from '#server/app.ts';
import type { Row } from '#server/db/tables.ts';
import { Failure } from '#server/failure.ts';
import { loginUserOf } from './account.ts';
import { pacePassword } from './guesses.ts';
import { passwordMatches } from './password-hash.ts';
import { requireSecondFactor } from './second-factor.ts';
import { actorOf, openSession } from './sessions.ts';

/** The account that has the address, and the latest two that lost it to its owner. */
const MAX_CANDIDATES = 3;

export interface Credentials {
  email: string;
  password: string;
  source: string;
}

type Account = Row<'users'> & { professionalId: string | null };

/** A disowned address still opens its account, or a stranger could shut out whoever mistyped it. */
async function accountWith({ db }: App, email: string, password: string): Promise<Account | undefined> {
  const candidates = await db
    .selectFrom('users')
    .leftJoin('professionals', 'professionals.userId', 'users.id')
    .selectAll('users')
    .select('professionals.id as professionalId')
    .where((eb) => eb('email', '=', email).or('disownedEmail', '=', email))
    .orderBy('disownedEmail', (by) => by.nullsFirst())
    .orderBy('users.createdAt', 'desc')
    .limit(MAX_CANDIDATES)
    .execute();
  for (const account of candidates.length > 0 ? candidates : [undefined]) {
    if (await passwordMatches(account?.passwordHash, password)) return account;
  }
  return undefined;
}

/** The account whose password this is, whatever its role. */
export async function holderOf(app: App, credentials: Credentials): Promise<Account> {
  const { password, source } = credentials;
  const email = readEmail(credentials.email);
  if (isProblem(email)) throw new Failure('Unauthorized');
  const check = (): Promise<Account | undefined> => accountWith(app, email.value, password);
  const account = await pacePassword(app, { source, email: email.value }, check);
  if (!account) throw new Failure('Unauthorized');
  return account;
}

async function admit(app: App, credentials: Credentials, role?: string, code?: string | null): Promise<Account> {
  const account = await holderOf(app, credentials);
  if (account.role === 'admin') throw new Failure('backofficeOnly');
  if (role && account.role !== role) throw new Failure('Unauthorized');
  if (account.suspendedAt) throw new Failure('accountSuspended');
  await requireSecondFactor(app, account.id, code);
  return account;
}

/** Credentials in place of a token. They carry no code, so they do not do for an account with a second factor. */
export async function checkCredentials(app: App, credentials: Credentials): Promise<{ actor: AccountActor }> {
  const { id: userId, professionalId } = await admit(app, credentials);
  return { actor: actorOf({ userId, professionalId }) };
}

export async function logIn(
  app: App,
  role: string,
  credentials: Credentials | undefined,
  { code, locale, userAgent }: { code?: string | null; locale?: Locale; userAgent?: string },
): Promise<Login> {
  if (!credentials) throw new Failure('Unauthorized');
  const account = await admit(app, credentials, role, code);
  if (locale) await app.db.updateTable('users').set({ locale }).where('id', '=', account.id).execute();
  const token = await openSession(app.db, account.id, userAgent);
  return { token, user: loginUserOf(account), locale: locale ?? account.locale };
}
