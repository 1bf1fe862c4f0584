import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import type { ApiClient } from '#contract/client.ts';
import { DESK_DAYS } from '#contract/desk/reads.ts';
import { addDays } from '#domain/calendar.ts';
import { DAY, dayOf } from '#domain/time.ts';
import type { Server } from '#tests/e2e/support/server.ts';
import { clientsCsv } from '../large-shop.ts';
import { INVOICED_MONTH, LAST_MONTH, NOW, type Shop, TODAY, YEAR } from './shop.ts';

interface Stage {
  shop: Shop;
  server: Server;
  api: ApiClient;
  folder: string;
}

/** Counting waits until the work has been timed: parsing a long answer here would hold up the bystander. */
type Count = () => number | Promise<number>;

export interface Work {
  name: string;
  /** It can be done only once. */
  writes?: true;
  /** Runs before the timing starts, and gives what is timed. */
  prepare(stage: Stage): (() => Promise<Count>) | Promise<() => Promise<Count>>;
  expected(shop: Shop): number;
}

const ask = ({ server, shop }: Stage, path: string) =>
  fetch(server.url + path, { headers: { authorization: `Bearer ${shop.token}` } });

function download(
  name: string,
  path: (shop: Shop) => string,
  countIn: (file: Buffer) => ReturnType<Count>,
  expected: Work['expected'],
): Work {
  const prepare = (stage: Stage) => async () => {
    const chunks = await Array.fromAsync((await ask(stage, path(stage.shop))).body!);
    return () => countIn(Buffer.concat(chunks));
  };
  return { name, prepare, expected };
}

const visits =
  (isCounted: (start: number) => boolean) =>
  ({ starts }: Shop) =>
    starts.filter(isCounted).length;
const paid = visits((start) => start < Date.parse(NOW));
const invoiced = visits((start) => dayOf(start) < LAST_MONTH);
const inMonth = (month: string) => visits((start) => dayOf(start).startsWith(month));
const clients = ({ size }: Shop) => size.clients;

const rowsIn = async (file: Buffer) => (await readSheet(file)).length - 1;
const partsIn = (separator: string) => (file: Buffer) => file.toString().split(separator).length - 1;

const firstSync =
  ({ api }: Stage) =>
  async () => {
    let [count, page] = [0, { hasMore: true, cursor: '' }];
    while (page.hasMore) {
      const next = await api.call('GET /sync', { query: { desk: true, cursor: page.cursor || undefined } });
      count += next.reservations.length + (next.desk?.clients?.length ?? 0);
      page = next;
    }
    return () => count;
  };

const issueBatch =
  ({ api }: Stage) =>
  async () => {
    let batch = await api.call('POST /invoice-batch', { body: { period: LAST_MONTH } });
    while (batch.done < batch.total) {
      await sleep(100);
      batch = await api.call('GET /invoice-batch');
    }
    return () => batch.issued;
  };

/** Its thousands of PDFs are more of what the month's zip measures. */
const startYearsZip = (stage: Stage) => async () => {
  const answer = await ask(stage, `/api/accountant/package.zip?period=${YEAR}`);
  await answer.body?.cancel();
  return () => Number(answer.headers.get('odin-count'));
};

async function previewOwnList({ api }: Stage) {
  const file = await api.call('GET /clients/export.xlsx');
  return async () => {
    const { known } = await api.call('POST /clients/import', { file, body: { preview: true } });
    return () => known;
  };
}

function importNewClients({ api, shop }: Stage) {
  const file = clientsCsv(clients(shop), clients(shop));
  return async () => {
    const { added } = await api.call('POST /clients/import', { file, body: {} });
    return () => added;
  };
}

/** The spreadsheets that close the accountant's zip. */
const SHEETS = 3;

export const WORKS: Work[] = [
  download(
    'The data export',
    () => '/api/users/me/export',
    (file) => {
      const data = JSON.parse(file.toString()) as Record<string, unknown[]>;
      return ['reservations', 'clients', 'invoices', 'tillPayments'].reduce((sum, part) => sum + data[part]!.length, 0);
    },
    (shop) => shop.starts.length + clients(shop) + invoiced(shop) + paid(shop),
  ),
  download("A year's sales as xlsx", () => `/api/sales/export.xlsx?period=${YEAR}`, rowsIn, paid),
  download(
    "A year's sales as CSV, by payment",
    () => `/api/sales/export.csv?period=${YEAR}&by=payment`,
    partsIn('PR-'),
    paid,
  ),
  download('The clients as xlsx', () => '/api/clients/export.xlsx', rowsIn, clients),
  download("A year's Sistema TS sheet", () => `/api/sistema-ts/export.xlsx?period=${YEAR}`, rowsIn, invoiced),
  download(
    "A month's zip for the accountant",
    () => `/api/accountant/package.zip?period=${INVOICED_MONTH}`,
    (file) => Object.keys(unzipSync(file)).length - SHEETS,
    inMonth(INVOICED_MONTH),
  ),
  { name: "A year's zip, until it starts", prepare: startYearsZip, expected: (shop) => invoiced(shop) + SHEETS },
  download(
    'The calendar feed',
    ({ feedPath }) => feedPath,
    partsIn('BEGIN:VEVENT'),
    visits((start) => start >= Date.parse(NOW) - 90 * DAY),
  ),
  download(
    'The time off, with whom it affects',
    () => '/api/time-off',
    partsIn('"materializedService"'),
    ({ size }) => size.timeOff,
  ),
  {
    name: "A desktop's first sync",
    prepare: firstSync,
    expected: (shop) => clients(shop) + visits((start) => dayOf(start) >= addDays(TODAY, -DESK_DAYS.back))(shop),
  },
  { name: "An import's preview, from xlsx", prepare: previewOwnList, expected: clients },
  { name: "A month's batch of invoices", writes: true, prepare: issueBatch, expected: inMonth(LAST_MONTH) },
  { name: 'An import of as many clients again', writes: true, prepare: importNewClients, expected: clients },
];

export const BACKUP: Work = {
  name: 'A backup',
  writes: true,
  prepare:
    ({ server, folder }) =>
    async () => {
      const file = join(folder, `${randomUUID()}.backup`);
      await server.command('backup', file);
      return async () => Number((await server.command('restore', '--check', file)).includes(file));
    },
  expected: () => 1,
};
