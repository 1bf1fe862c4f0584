import { safeStorage } from 'electron';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { Login } from '#contract/models/account.ts';
import { writeWhole } from '#main/json-file.ts';

const StoredLogin = Login.merge({
  server: 'string',
  /** On the server's real clock. */
  expiresAt: 'number',
  /** Encrypts this login's cache, in hex. */
  cacheKey: 'string',
});
export type StoredLogin = typeof StoredLogin.infer;

/**
 * Without a keyring, Linux encrypts with a password that everybody knows. It does so too when the desktop's keyring
 * is named but does not answer, and then only Chromium's mark on the result, `v10`, tells.
 */
export function isProtected(encrypted: Buffer): boolean {
  if (process.platform !== 'linux') return true;
  return safeStorage.getSelectedStorageBackend() !== 'basic_text' && encrypted.toString('latin1', 0, 3) !== 'v10';
}

/** A login that could not be stored has its key in memory alone. */
export const vaultProtects = (path: string): boolean => !existsSync(path) || isProtected(readFileSync(path));

export const encrypt = async (text: string): Promise<Buffer> => safeStorage.encryptStringAsync(text);

export const decrypt = async (bytes: Buffer): Promise<{ result: string; shouldReEncrypt: boolean }> =>
  safeStorage.decryptStringAsync(bytes);

export async function storeLogin(path: string, login: StoredLogin): Promise<void> {
  writeWhole(path, await encrypt(JSON.stringify(login)));
}

export async function readLogin(path: string): Promise<StoredLogin | null> {
  if (!existsSync(path)) return null;
  const { result, shouldReEncrypt } = await decrypt(readFileSync(path));
  const login = StoredLogin.assert(JSON.parse(result));
  if (shouldReEncrypt) await storeLogin(path, login);
  return login;
}

export const forgetLogin = (path: string): void => rmSync(path, { force: true });
