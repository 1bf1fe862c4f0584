import { once } from 'node:events';
import { extname } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Interval } from '#domain/time.ts';
import type { CalendarGateway, CalendarReading, Download } from './calendar-gateway.ts';

/** Beside this file, in the source as in the bundle. */
const WORKER = new URL(`calendar-worker${extname(import.meta.filename)}`, import.meta.url);
const MEMORY_MB = 192;
const PARSING_MS = 10_000;
/** The thread serves a run of calendars, and then gives its memory back. */
const IDLE_MS = 5000;

/**
 * Files are parsed in a thread that can be stopped, since a few bytes of recurrence rule can ask for any amount of work;
 * and one at a time, which leaves the other cores to requests.
 */
export function createIcalGateway(download: Download, limitMs = PARSING_MS): CalendarGateway {
  let worker: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;
  let turn = Promise.resolve();

  function stop(): void {
    void worker?.on('error', () => {}).terminate();
    worker = undefined;
  }

  async function parse(text: string, span: Interval): Promise<CalendarReading> {
    clearTimeout(idle);
    worker ??= new Worker(WORKER, { resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB } });
    try {
      worker.postMessage({ text, span });
      const [reading] = (await once(worker, 'message', { signal: AbortSignal.timeout(limitMs) })) as [CalendarReading];
      worker.unref();
      idle = setTimeout(stop, IDLE_MS).unref();
      return reading;
    } catch (error) {
      stop();
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'ABORT_ERR' || code === 'ERR_WORKER_OUT_OF_MEMORY') return { fault: 'calendarTooLarge' };
      throw error;
    }
  }

  return {
    async read(url, span) {
      const file = await download(url);
      if ('fault' in file) return file;
      const reading = turn.then(() => parse(file.text, span));
      turn = Promise.allSettled([reading]).then(() => {});
      return reading;
    },
  };
}
