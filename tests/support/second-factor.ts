import { TOTP } from 'otpauth';
import type { ApiClient } from '#contract/client.ts';

const HALF_MINUTE = 30_000;

/** What an authenticator app shows, now or some half minutes from now. */
export const appCode = (key: string, stepsAhead = 0) =>
  new TOTP({ secret: key }).generate({ timestamp: Date.now() + stepsAhead * HALF_MINUTE });

/** Spends the present code. The next one, `appCode(key, 1)`, works at once. */
export async function turnOnSecondFactor(api: ApiClient, password: string) {
  const { key } = await api.call('POST /users/me/second-factor', { body: { password } });
  const firstCode = appCode(key);
  return { key, firstCode, ...(await api.call('PUT /users/me/second-factor', { body: { code: firstCode } })) };
}
