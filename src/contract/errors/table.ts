import type { Message } from '#domain/message.ts';

export type ErrorTable = Record<string, readonly [status: number, message: Message]>;
