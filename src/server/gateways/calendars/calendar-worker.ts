import { parentPort } from 'node:worker_threads';
import type { Interval } from '#domain/time.ts';
import { parseCalendar } from './parse-calendar.ts';

parentPort?.on('message', ({ text, span }: { text: string; span: Interval }) =>
  parentPort?.postMessage(parseCalendar(text, span)),
);
