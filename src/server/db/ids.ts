import { randomBytes } from 'node:crypto';

/** The id of the default commission and of its placeholder category. */
export const DEFAULT_ID: string = '0'.repeat(24);

/** 24 hex digits. The first eight are the time in seconds, which keeps new rows together in an index. */
export function newId(): string {
  return (
    Math.floor(Date.now() / 1000)
      .toString(16)
      .padStart(8, '0') + randomBytes(8).toString('hex')
  );
}

/** A new id that sorts after `latest`, also within one second or after the clock was set back. */
export function newIdAfter(latest: string, id: string = newId()): string {
  return id > latest ? id : (BigInt(`0x${latest}`) + 1n).toString(16).padStart(24, '0');
}
