import type { ServerResponse } from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { bookAndPay, bookDirect, eventsOf, freeTimes, hold, of, reread } from '#tests/support/bookings.ts';
import { calendarOf, serveCalendars } from '#tests/support/calendars.ts';
import { mailIn } from '#tests/support/mailbox.ts';
import { newCustomer, newProfessional, PASSWORD } from '#tests/support/people.ts';
import { at, later, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { tablesHolding } from '#tests/support/traces.ts';
import { refusal, refusalCode, START, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const [KEY, TITLE] = ['chiave-privata', 'Cardiologo'];
const stamp = (instant: string) => instant.replaceAll(/[:-]|\.000/g, '');
const event = (from: string, minutes = 60) => `DTSTART:${stamp(from)} DURATION:PT${minutes}M SUMMARY:${TITLE}`;

/** A professional, and a calendar elsewhere whose answer the test changes. */
async function practice(...events: string[]) {
  const source = { reads: 0, answer: (reply: ServerResponse): unknown => reply.end(calendarOf(...events)) };
  const server = await serveCalendars((_, reply) => {
    source.reads++;
    source.answer(reply);
  });
  const professional = await newProfessional(world);
  const { api } = professional;
  onTestFinished(async () => {
    server[Symbol.dispose]();
    await world.app.db.deleteFrom('busyCalendars').execute();
  });
  const days = { firstDay: TUESDAY, lastDay: WEDNESDAY };
  return {
    professional,
    api,
    source,
    holds: (...next: string[]) => (source.answer = (reply) => reply.end(calendarOf(...next))),
    subscribe: (path = KEY) => api.call('POST /busy-calendars', { body: { url: `${server.url}/${path}.ics` } }),
    busy: async () => (await api.call('GET /agenda', { query: days })).busy,
    clashes: async () => (await api.call('GET /clashes')).map(({ _id }) => _id),
    news: async () => (await eventsOf(professional)).filter((news) => news.startsWith('calendar')),
  };
}

it('closes slots with no cooldown, warns a direct booking, reaches the desktop, and keeps nothing but times', async () => {
  const { professional, api, subscribe, busy } = await practice(event(at('10:00')), event(at('10:30'), 75));
  const calendar = await subscribe();
  const times = [{ from: at('10:00'), to: at('11:45') }];
  expect(calendar).toMatchObject({ host: '127.0.0.1', readAt: START, fault: null, busyCount: 1 });
  expect(await busy()).toEqual(times);
  expect((await api.call('GET /sync')).frame?.busy).toEqual(times);

  await api.call('POST /extra-openings', { body: { from: at('10:00'), to: at('11:00') } });
  expect(await freeTimes(world, professional)).toEqual(['09:00', '11:45', '12:00']);
  expect(await refusalCode(hold(await newCustomer(world), professional, at('11:00')))).toBe('outsideHours');
  const query = { from: at('11:00'), duration: 60, mode: 'store', weeks: 2 } as const;
  expect(await api.call('GET /agenda/fit', { query })).toMatchObject([
    { fit: 'outsideHours', isBusyElsewhere: true, isTimeOff: false },
    { fit: 'free', isBusyElsewhere: false },
  ]);

  const exported = await api.call('GET /users/me/export');
  expect(exported.otherCalendars).toMatchObject([{ host: '127.0.0.1', busy: times }]);
  expect(JSON.stringify([exported, await api.call('GET /busy-calendars')])).not.toContain(KEY);
  expect(await tablesHolding(world, [TITLE])).toEqual([]);

  await api.call('DELETE /busy-calendars/:id', of(calendar));
  expect([await busy(), (await freeTimes(world, professional)).length]).toEqual([[], 13]);
});

it('saves only what it can read, each address once and five at most, and erases them with the account', async () => {
  const { api, source, holds, subscribe } = await practice();
  source.answer = (reply) => reply.writeHead(403).end();
  expect(await refusal(subscribe())).toMatchObject({
    status: 400,
    fields: { url: expect.stringContaining('password') },
  });
  expect(await api.call('GET /busy-calendars')).toEqual([]);

  holds();
  const [first, again] = await Promise.all([subscribe(), subscribe()]);
  expect(again._id).toBe(first._id);
  const racing = await Promise.allSettled(['a', 'b', 'c', 'd', 'e'].map(subscribe));
  expect(racing.flatMap((each) => (each.status === 'rejected' ? each.reason.code : []))).toEqual(['tooManyItems']);

  expect(await tablesHolding(world, [KEY])).toHaveLength(1);
  await api.call('DELETE /users/me', { body: { password: PASSWORD } });
  expect(await tablesHolding(world, [KEY])).toEqual([]);
});

it('reads again every ten minutes, keeps the last copy through a fault, and tells once of one that lasts', async () => {
  const { professional, api, source, holds, subscribe, busy, news } = await practice(event(at('09:00')));
  const calendar = await subscribe();
  holds(event(at('11:00')));
  await world.setClock(later(START, 9));
  expect(source.reads).toBe(1);
  await Promise.all([world.setClock(later(START, 10)), world.setClock(later(START, 10))]);
  const copy = [{ from: at('11:00'), to: at('12:00') }];
  expect([source.reads, await busy()]).toEqual([2, copy]);

  source.answer = (reply) => reply.writeHead(500).end();
  await world.setClock(later(START, 20));
  expect(await api.call('GET /busy-calendars')).toMatchObject([
    { fault: 'calendarUnreachable', readAt: later(START, 10) },
  ]);
  expect(await news()).toEqual([]);
  for (const minutes of [80, 200]) await world.setClock(later(START, minutes));
  expect([await busy(), await news()]).toEqual([copy, ['calendarFailing']]);
  await mailIn(world.url, professional.email, /non si aggiorna/);

  // A slow reading that ends after a later one changes nothing.
  const asked = new Promise<ServerResponse>((resolve) => (source.answer = resolve));
  const slow = api.call('POST /busy-calendars/:id/refresh', of(calendar));
  const slowReply = await asked;
  holds();
  expect(await api.call('POST /busy-calendars/:id/refresh', of(calendar))).toMatchObject({ fault: null, busyCount: 0 });
  slowReply.writeHead(500).end();
  expect(await slow).toMatchObject({ fault: null, readAt: later(START, 200) });
});

it('ends a hold, but only shows and announces a clash with an appointment, once', async () => {
  const { professional, api, holds, subscribe, clashes, news } = await practice(event(at('09:00', WEDNESDAY)));
  const [calendar, customer] = [await subscribe(), await newCustomer(world)];
  const refresh = () => api.call('POST /busy-calendars/:id/refresh', of(calendar));
  const paid = await bookAndPay(customer, professional, at('09:00'));
  const direct = await bookDirect(professional, at('10:30'));
  const held = await hold(customer, professional, at('12:00'));
  // Written in over the warning, so it is no news.
  await bookDirect(professional, at('09:00', WEDNESDAY));

  const events = [event(at('09:00', WEDNESDAY)), event(at('09:30'), 180)];
  holds(...events);
  await refresh();
  expect([(await reread(customer, paid)).state, (await reread(customer, held)).state]).toEqual([
    'confirmed',
    'expired',
  ]);
  expect(await clashes()).toEqual([paid._id, direct._id]);
  expect((await mailIn(world.url, professional.email, /Sovrapposizione/)).html).toContain('2 appuntamenti');

  await api.call('DELETE /clashes/:id', of(paid));
  holds(...events, event(at('18:00')));
  await refresh();
  expect([await clashes(), await news()]).toEqual([[direct._id], ['calendarClash']]);
  await api.call('PUT /reservations/:id/dates', { ...of(direct), body: { from: at('15:00') } });
  expect(await clashes()).toEqual([]);
});

it("takes Premura's own feed for no busy time, but a visit booked with a colleague for one", async () => {
  const { professional, api, holds, subscribe, busy, news } = await practice();
  await bookDirect(professional, at('09:00'));
  const { url } = await api.call('POST /users/me/calendar-feed');
  expect(await api.call('POST /busy-calendars', { body: { url: url! } })).toMatchObject({ busyCount: 0, copyCount: 1 });
  holds(`${event(at('11:00'))} UID:${'a'.repeat(24)}@premura`);
  await subscribe();
  expect([await busy(), await news()]).toEqual([[{ from: at('11:00'), to: at('12:00') }], []]);
});
