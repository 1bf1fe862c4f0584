import { type } from 'arktype';
import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { writeWhole } from '#main/json-file.ts';
import type { Log } from '#main/log.ts';
import type { OutboxKeys } from '#main/outbox/store.ts';
import { decrypt, encrypt, isProtected } from './vault.ts';

// An outbox's key is the account's, and outlives its logins. While the keyring withholds it, new work is sealed
// under another, so a folder may have several: `<name>.safe` from the keyring, or `<name>.plain` if that refused.

const KeyFile = type('string.json.parse').to({ key: 'string', userId: 'string', email: 'string', server: 'string' });
type KeyFile = typeof KeyFile.infer;
export type Owner = Omit<KeyFile, 'key'>;

interface FoundKey extends KeyFile {
  path: string;
  isSafe: boolean;
  /** It should go through the keyring again. */
  isStale: boolean;
}

async function readKeys(folder: string, log: Log): Promise<{ found: FoundKey[]; isAnyLocked: boolean }> {
  const keys = join(folder, 'keys');
  const names = existsSync(keys) ? readdirSync(keys).filter((name) => /\.(safe|plain)$/.test(name)) : [];
  const found: FoundKey[] = [];
  for (const name of names.sort()) {
    const path = join(keys, name);
    try {
      const bytes = readFileSync(path);
      const isPlain = name.endsWith('.plain');
      const { result, shouldReEncrypt } = isPlain
        ? { result: bytes.toString(), shouldReEncrypt: true }
        : await decrypt(bytes);
      found.push({ ...KeyFile.assert(result), path, isSafe: !isPlain && isProtected(bytes), isStale: shouldReEncrypt });
    } catch (error) {
      log.error('read outbox key', error);
    }
  }
  return { found, isAnyLocked: found.length < names.length };
}

/** Undefined while the keyring withholds every key. */
export async function ownerOf(folder: string, log: Log): Promise<Owner | undefined> {
  const key = (await readKeys(folder, log)).found.at(-1);
  return key && { userId: key.userId, email: key.email, server: key.server };
}

/** Never throws. `isSafe` is false where somebody with the disk alone could read the key. */
export async function openOutboxKeys(
  folder: string,
  owner: Owner,
  log: Log,
): Promise<OutboxKeys & { isSafe: boolean }> {
  const { found, isAnyLocked } = await readKeys(folder, log);
  const known = found.findLast(({ isSafe }) => isSafe) ?? found.at(-1);
  const key = known?.key ?? randomBytes(32).toString('hex');
  let isSafe = known?.isSafe ?? false;
  let store: (() => void) | undefined;

  if (!known || known.isStale || known.email !== owner.email || known.server !== owner.server) {
    const text = JSON.stringify({ key, ...owner });
    const encrypted = await encrypt(text).catch((error: unknown) => log.error('store outbox key', error));
    const name = known?.path.replace(/\.\w+$/, '') ?? join(folder, 'keys', String(Date.now()));
    // A key that is safe stays as it is rather than become less so.
    if (!known || (encrypted && (isProtected(encrypted) || !known.isSafe))) {
      isSafe = Boolean(encrypted && isProtected(encrypted));
      store = () => {
        writeWhole(`${name}.${encrypted ? 'safe' : 'plain'}`, encrypted ?? text);
        if (encrypted) rmSync(`${name}.plain`, { force: true });
      };
    }
  }

  function sealing(): Buffer {
    store?.();
    store = undefined;
    return Buffer.from(key, 'hex');
  }
  try {
    sealing();
  } catch (error) {
    // The first change tries again, and is refused if the key is still not on disk.
    log.error('store outbox key', error);
  }
  const opening = [...new Set([key, ...found.map((each) => each.key)])].map((each) => Buffer.from(each, 'hex'));
  return { opening, sealing, isAnyLocked, isSafe };
}
