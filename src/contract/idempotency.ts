export const KEY_HEADER = 'idempotency-key';
export const REPLAYED_HEADER = 'idempotent-replayed';

export const KEY_LENGTH = { visitorMin: 16, max: 255 };

/** As long as a login, so that a write queued on a device with no network is known for as long as it can be sent. */
export const KEY_DAYS = 30;

export const isWrite = (route: string): boolean => !route.startsWith('GET ');

/** Not `randomUUID`, which a browser gives only to pages on HTTPS. */
export const newKey = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
