import type { Translated } from '#domain/locale.ts';

/** Each error's HTTP status, and its message in each language. */
export type ErrorTable = Record<string, readonly [status: number, ...Translated]>;
