import { EventSourceParserStream } from 'eventsource-parser/stream';
import { expect, it, onTestFinished } from 'vitest';
import { bookAndPay, of } from '#tests/support/bookings.ts';
import { type Customer, newCustomer, newProfessional } from '#tests/support/people.ts';
import { openWorld, useWorld } from '#tests/support/world.ts';

const world = useWorld();

async function listen(url: string, { token }: Customer) {
  const response = await fetch(`${url}/api/events`, {
    headers: { authorization: `Bearer ${token}`, accept: 'text/event-stream' },
  });
  const heard: unknown[] = [];
  const ended = response.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream())
    .pipeTo(new WritableStream({ write: ({ event }) => void heard.push(event) }));
  await expect.poll(() => heard, { timeout: 60_000 }).toEqual(['ready']);
  return { heard, ended };
}

/** PGlite has one process only. */
async function anotherServer() {
  if (world.database.kind === 'pglite') return world;
  const other = await openWorld({}, world.database);
  onTestFinished(() => other.close());
  return other;
}

it('tells a professional of a booking made through another server, tells nobody else, and ends with the login', async () => {
  const [professional, bystander] = [await newProfessional(world), await newProfessional(world)];
  const { url } = await anotherServer();
  const [own, foreign] = [await listen(url, professional), await listen(url, bystander)];

  await bookAndPay(await newCustomer(world), professional);
  await expect
    .poll(() => own.heard, { timeout: 60_000 })
    .toEqual(expect.arrayContaining(['reservations', 'notifications']));

  // Another computer follows the client list and the notes too.
  const heardMore = async <Result>(change: () => Promise<Result>) => {
    const { heard } = await listen(url, professional);
    const result = await change();
    await expect.poll(() => heard, { timeout: 60_000 }).toContain('reservations');
    return result;
  };
  const client = await heardMore(() => professional.api.call('POST /clients', { body: { name: 'Anna Neri' } }));
  await heardMore(() =>
    professional.api.call('POST /clients/:id/visit-notes', { ...of(client), body: { text: 'Bene' } }),
  );

  for (const { api } of [professional, bystander]) await api.call('DELETE /auth/session');
  await Promise.all([own.ended, foreign.ended]);
  expect(foreign.heard).toEqual(['ready']);
});
