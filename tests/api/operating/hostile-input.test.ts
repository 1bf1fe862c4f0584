import { parse as parseCsv } from 'csv-parse/sync';
import * as fc from 'fast-check';
import { unzipSync } from 'fflate';
import { readCalendar } from '#tests/support/read-calendar.ts';
import readXlsx from 'read-excel-file/node';
import { afterAll, describe, expect, test } from 'vitest';
import { ENDPOINTS, type Route } from '#contract/api.ts';
import { pathOf } from '#contract/client.ts';
import { isBackoffice } from '#tests/support/backoffice-scenes.ts';
import { pdfText } from '#tests/support/paper.ts';
import { registerProfessional } from '#tests/support/people.ts';
import { accepts, type Fields, type Path, pathsIn, withValue } from '#tests/support/samples.ts';
import {
  AWKWARD,
  AWKWARD_START,
  endpointOf,
  fillEveryTextField,
  type Request,
  rolesOf,
  send,
  setStage,
  type Stage,
} from '#tests/support/stage.ts';
import { useWorld } from '#tests/support/world.ts';
import { startMailServer } from './mail-server.ts';
import { IS_THOROUGH } from '#tests/support/thorough.ts';

const ROUTES = Object.keys(ENDPOINTS) as Route[];

const BAD_SHAPES = [null, true, [], {}, [null], [[]], { $ne: null }, { toString: 1 }, [0, 0], [180, -90]];
const BAD_NUMBERS = [0, -1, 0.5, 2 ** 31, 2 ** 53, 1e308];
const BAD_TEXTS = ['', '\0', 'a\0b', '\ud800', "%_\\'", '__proto__', '😀'.repeat(50), 'a'.repeat(5000), 'NaN', '1e999'];
const BAD_IDS = ['0'.repeat(24), 'f'.repeat(24), ['f'.repeat(24), 'f'.repeat(24)]];
const BAD_DAYS = ['2000-01-01', '2099-12-31', '12-2099', '30-02-2027', '24:00', '180,90'];
const BAD_INSTANTS = ['0000-01-01T00:00Z', '2000-01-01T00:00Z', '2099-12-31T23:45-23:59'];
const BAD_VALUES: unknown[] = [BAD_SHAPES, BAD_NUMBERS, BAD_TEXTS, BAD_IDS, BAD_DAYS, BAD_INSTANTS].flat();

const RANDOM_VALUES = await fc.sample(fc.jsonValue({ maxDepth: 2 }), { seed: 6, numRuns: 200 });

const BAD_BODIES = [
  ['application/json', '{"a":'],
  ['application/json', '[]'],
  ['application/json', '{"__proto__":{"role":"admin"},"constructor":null}'],
  ['text/plain', 'a'],
  [
    'multipart/form-data; boundary=b',
    '--b\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\ncut short',
  ],
] as const;

/** The backoffice's endpoints hand these to the same code, so one endpoint stands for all. */
const TRIED_AT: Record<string, Route> = {
  reason: 'POST /backoffice/coupons',
  page: 'GET /backoffice/queue',
  limit: 'GET /backoffice/queue',
};
const isTriedElsewhere = (route: Route, [field]: Path) =>
  isBackoffice(route) && !route.endsWith('decision') && (TRIED_AT[field!] ?? route) !== route;

/** One part at a time is made wrong. What the schema lets through is all sent, and some of what it refuses. */
function* spoiled(
  route: Route,
  { request, all }: Awaited<ReturnType<Stage['prepare']>>,
  seed: number,
): Generator<Request> {
  for (const part of ['params', 'query', 'body'] as const) {
    const schema = endpointOf(route)[part];
    if (part === 'body' && route.startsWith('GET')) continue;
    for (const path of pathsIn(all[part])) {
      if (isTriedElsewhere(route, path)) continue;
      const whole = { ...(request[part] as Fields), [path[0]!]: (all[part] as Fields)[path[0]!] };
      const values = [...BAD_VALUES, ...RANDOM_VALUES.slice(seed++ % 197).slice(0, 3)];
      for (const [index, value] of values.entries()) {
        const sent = withValue(
          whole,
          path,
          part === 'body' || typeof value === 'string' ? value : JSON.stringify(value),
        );
        const isWorthSending = schema
          ? accepts(schema, sent, path)
          : typeof value === 'string' && /\0|^f|^%/.test(value);
        if (isWorthSending || (index + seed) % 20 === 0) yield { ...request, [part]: sent };
      }
    }
  }
}

describe('hostile input', async () => {
  const smtp = await startMailServer();
  afterAll(() => smtp.close());
  const world = useWorld({ SMTP_URL: smtp.url });

  test('markup, quotes, line breaks and a leading = in every text field stay text', async () => {
    const stage = await setStage(world);
    expect(await fillEveryTextField(world, stage)).toBeGreaterThan(45);
    await world.catchUp();

    function expectCalendar(text: string) {
      expect(readCalendar(text).events.map(({ summary }) => summary)).toContainEqual(
        expect.stringContaining(AWKWARD_START),
      );
    }
    function expectPage(markup: string) {
      expect(markup).not.toContain('<img src=x');
      expect(markup.replaceAll(/&#(\d+);/g, (_, code) => String.fromCodePoint(Number(code)))).toContain(AWKWARD_START);
    }

    const calendars = smtp.mails.flatMap(({ mail }) =>
      mail.attachments.filter(({ contentType }) => contentType === 'text/calendar'),
    );
    expect(calendars.length).toBeGreaterThan(10);
    for (const { content } of calendars) expectCalendar(content.toString());
    for (const { recipients, mail } of smtp.mails) {
      expect([recipients.length, mail.headers.has('bcc')]).toEqual([1, false]);
      // Mail to an unconfirmed address holds nobody's words, and neither does the operator's about a case or SdI.
      if (/#\/not-me\/|backoffice#\/cases\/|commission-invoices pack/.test(mail.text ?? '')) continue;
      expect(mail.text).toContain(AWKWARD_START);
      expectPage(mail.html as string);
    }

    const READERS: Record<string, (content: Buffer, route: Route) => unknown> = {
      'text/calendar': (content) => expectCalendar(content.toString()),
      'text/csv': (content) => {
        const cells = parseCsv(content, { delimiter: ';', bom: true }).flat();
        expect(cells.filter((cell) => cell.startsWith('='))).toEqual([]);
        expect(cells.join()).toContain(AWKWARD_START);
      },
      // The reader gives a formula's result, never its text.
      'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet': async (content, route) =>
        expect((await readXlsx(content)).flatMap(({ data }) => data.flat()).join(), route).toContain(AWKWARD_START),
      'application/pdf': async (content, route) => expect(await pdfText(content), route).toContain('=1+1 <img src=x'),
      'application/xml': (content, route) => expect(content.toString(), route).toContain('=1+1 &lt;img src=x'),
      'application/zip': (content, route) =>
        expect(Object.keys(unzipSync(content)).join(), route).toMatch(/^[\w/.,-]*$/),
    };
    // These hold no typed text.
    const wordless = /files|attachments|events|sistema-ts/;
    for (const route of ROUTES.filter((each) => endpointOf(each).raw && !wordless.test(each))) {
      const role = rolesOf(route).includes('professional') ? 'professional' : 'user';
      const answer = await send(world.url, route, (await stage.prepare(route, role)).request);
      expect(answer.status, route).toBe(200);
      await READERS[endpointOf(route).raw!.split(';')[0]!]!(Buffer.from(await answer.arrayBuffer()), route);
    }

    const { api, userId } = await registerProfessional(world, { firstName: AWKWARD });
    const { url } = await api.call('POST /users/:userId/payments/activate', { params: { userId } });
    expectPage(await (await fetch(url)).text());
  });

  test.runIf(IS_THOROUGH)(
    'generated bad requests against every endpoint give no 5xx',
    { timeout: 900_000 },
    async () => {
      const faults: string[] = [];
      let sent = 0;
      async function expectNoFault(what: unknown, asking: Promise<Response>) {
        const answer = await asking;
        await answer.body?.cancel();
        sent++;
        if (answer.status >= 500) faults.push(JSON.stringify(what).replaceAll(/a{100,}/g, 'a…'));
      }

      // Those that end a login come last, and each has a stage of its own.
      const endsLogin = (route: Route) => route === 'DELETE /auth/session' || route === 'DELETE /users/me';
      let stage = await setStage(world);
      for (const [index, route] of ROUTES.toSorted((a, b) => Number(endsLogin(a)) - Number(endsLogin(b))).entries()) {
        if (endsLogin(route)) stage = await setStage(world);
        const roles = rolesOf(route);
        const prepare = () => stage.prepare(route, roles[index % roles.length]!);
        // Earlier requests may have filled a list to its limit, or closed the practice.
        const prepared = await prepare().catch(async () => {
          stage = await setStage(world);
          return prepare();
        });
        for (const request of [...spoiled(route, prepared, index * 100), prepared.request]) {
          await expectNoFault({ route, ...request, token: undefined }, send(world.url, route, request));
        }

        const [method] = route.split(' ');
        const url = world.url + pathOf(route, prepared.request.params as Record<string, string>);
        await expectNoFault(
          route,
          fetch(url, { method, headers: { authorization: `Basic ${btoa('a@example.com\0:\xff')}` } }),
        );
        for (const [type, body] of endpointOf(route).body ? BAD_BODIES : []) {
          const headers = { authorization: `Bearer ${prepared.request.token}`, 'content-type': type };
          await expectNoFault([route, body], fetch(url, { method, headers, body }));
        }
      }

      const outsideTheApi = [
        '/',
        '/assets/',
        '/api/',
        '/return/paid/',
        '/return/onboarding/',
        '/webhooks/stripe?',
        '/sandbox/clock?',
        '/sandbox/mailbox/',
        '/sandbox/stripe/checkout/',
        '/sandbox/stripe/onboarding/',
      ];
      for (const path of outsideTheApi.flatMap((start) =>
        ['%00', '%zz', '..%2f..%2fpackage.json', 'a'.repeat(300)].map((end) => start + end),
      )) {
        await expectNoFault(path, fetch(world.url + path, { redirect: 'manual' }));
        await expectNoFault(
          `POST ${path}`,
          fetch(world.url + path, { method: 'POST', body: '\0', redirect: 'manual' }),
        );
      }
      expect(faults).toEqual([]);
      expect(sent).toBeGreaterThan(2000);
    },
  );
});
