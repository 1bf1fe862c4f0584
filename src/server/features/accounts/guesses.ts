import { setTimeout } from 'node:timers/promises';
import type { App } from '#server/app.ts';
import { countAttempt, takeTurn, uncountAttempt } from '#server/db/throttles.ts';
import { Failure, invalid } from '#server/failure.ts';
import { readUser } from './account.ts';
import { passwordMatches } from './password-hash.ts';

/**
 * Wrong passwords from one address in a quarter of an hour, after which its tries go one at a time, `gapMs` apart.
 * They are slowed and not refused, since a mobile carrier puts thousands of people behind one address.
 */
const PACE = { oneAccount: { free: 10, gapMs: 5000 }, anyAccount: { free: 200, gapMs: 500 } };
/** A try that would have to wait longer is refused. */
const PATIENCE_MS = 10_000;

/** Runs `check`, which finds nothing for a wrong password. Only that counts against `source`. */
export async function pacePassword<Found>(
  { db, settings }: App,
  { source, email }: { source: string; email: string },
  check: () => Promise<Found | undefined>,
): Promise<Found | undefined> {
  if (!settings.rateLimit) return check();
  const limits = [
    { key: `passwords ${source} ${email}`, ...PACE.oneAccount },
    { key: `passwords ${source}`, ...PACE.anyAccount },
  ];
  const counted: string[] = [];
  let isWrong = false;
  try {
    for (const { key, free, gapMs } of limits) {
      const { count } = await countAttempt(db, key);
      counted.push(key);
      const waitMs = count > free ? await takeTurn(db, key, gapMs, PATIENCE_MS) : 0;
      if (waitMs === null) throw new Failure('tooManyRequests');
      if (waitMs > 0) await setTimeout(waitMs);
    }
    const result = await check();
    isWrong = result === undefined;
    return result;
  } finally {
    if (!isWrong) for (const key of counted) await uncountAttempt(db, key);
  }
}

/** Who asks, and from which address. */
export interface Asker {
  userId: string;
  source: string;
}

/** For what a login alone must not be able to do. */
export async function requirePassword(
  app: App,
  { userId, source }: Asker,
  password: string | undefined,
  field = 'password',
): Promise<void> {
  if (!password) throw invalid({ [field]: { problem: 'required' } });
  const { email, passwordHash } = await readUser(app.db, userId);
  const check = async (): Promise<true | undefined> => (await passwordMatches(passwordHash, password)) || undefined;
  if (!(await pacePassword(app, { source, email }, check))) throw invalid({ [field]: { problem: 'passwordWrong' } });
}

/** Counts one more, and says whether that is over the allowance. */
export async function isOverLimit(
  { db, settings }: App,
  key: string,
  max: number,
  windowMs?: number,
): Promise<boolean> {
  return settings.rateLimit && (await countAttempt(db, key, windowMs)).count > max;
}
