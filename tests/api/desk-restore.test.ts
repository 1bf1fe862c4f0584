import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { backUp } from '#server/backup/back-up.ts';
import { bookDirect, of } from '#tests/support/bookings.ts';
import { freshDatabase } from '#tests/support/database.ts';
import { newProfessional } from '#tests/support/people.ts';
import { IS_THOROUGH } from '#tests/support/thorough.ts';
import { at, TUESDAY } from '#tests/support/times.ts';
import { openWorld, useWorld } from '#tests/support/world.ts';
import { Computer, type Network } from './desk-model/computer.ts';
import { commandLine } from './operating/command-line.ts';

const world = useWorld();
const cash = (amount: number) => ({ method: 'cash', amount }) as const;

/** A shop with two computers and one visit, and a backup of that moment. */
async function backedUpShop() {
  const professional = await newProfessional(world);
  const visit = await bookDirect(professional, at('09:00'));
  await world.setClock(at('12:00'));
  const root = mkdtempSync(join(tmpdir(), 'premura-restore-'));
  const network: Network = { url: world.url, inTurn: (request) => request(), async onOutcome() {}, onMishap() {} };
  const open = (name: string) => new Computer(join(root, name), professional, network);
  const [desk, laptop] = [open('desk'), open('laptop')];
  onTestFinished(() => {
    for (const { workspace } of [desk, laptop]) workspace.close();
    rmSync(root, { recursive: true });
  });
  const inTurn = async (...computers: Computer[]) => {
    for (const computer of computers) await computer.rest();
  };
  await inTurn(desk, laptop);
  await backUp(world.app.db, join(root, 'backup'), () => {});

  async function restore() {
    const database = await freshDatabase();
    await commandLine(database.env)('restore', join(root, 'backup'));
    const restored = await openWorld({}, database);
    onTestFinished(() => restored.close().then(() => database.dispose()));
    await restored.setClock(at('13:00'));
    network.url = restored.url;
    return restored.apiWith(professional.token);
  }
  const book = ({ api }: Computer, time: string, clientName: string) =>
    api.call('POST /reservations/direct', {
      body: { serviceId: professional.serviceId, from: at(time), mode: 'store', clientName },
    });
  const unsent = () => [desk, laptop].flatMap(({ workspace }) => workspace.outbox.unsent().map(({ change }) => change));
  return { professional, visit, desk, laptop, inTurn, restore, book, unsent };
}

test.runIf(IS_THOROUGH)('two computers rebuild a restored shop, whichever comes back first', async () => {
  const { professional, visit, desk, laptop, inTurn, restore, book, unsent } = await backedUpShop();
  const client = { params: { id: visit.clientId! } };
  const booked = await book(desk, '10:00', 'Ugo Verdi');
  const note = await desk.api.call('POST /clients/:id/visit-notes', { ...client, body: { text: 'Di un altro' } });
  const done = { performedStatus: 'performed', paidWith: 'later' } as const;
  await desk.api.call('PUT /performed-services/:id', { params: { id: visit.performedServiceId }, body: done });

  // The laptop's copy has none of that yet.
  await laptop.api.call('POST /reservations/:id/payments', { ...of(booked), body: cash(2000) });
  await laptop.api.call('DELETE /visit-notes/:id', of(note));
  await laptop.api.call('POST /reservations/:id/reopening', of(visit));
  await inTurn(desk);
  await desk.api.call('POST /reservations/:id/payments', { ...of(booked), body: cash(500) });

  const twin = await book(desk, '11:00', 'Anna N.');
  await desk.api.call('POST /reservations/:id/payments', { ...of(twin), body: cash(6000) });
  await professional.api.call('POST /clients/:id/merge', { ...client, body: { clientId: twin.clientId! } });
  await inTurn(desk, laptop);
  desk.mishap = 'answerLost';
  await desk.api.call('POST /reservations/:id/payments', { ...of(booked), body: cash(1) });
  await inTurn(desk);

  for (const order of [
    [laptop, desk],
    [desk, laptop],
  ]) {
    const api = await restore();
    desk.isConnected = true;
    await inTurn(...order, ...order, ...order);
    expect.soft(unsent()).toEqual([]);
    expect.soft(await api.call('GET /till', { query: { day: TUESDAY } })).toMatchObject({ total: 8501 });
    expect.soft(await api.call('GET /clients/:id/visit-notes', { ...client, query: {} })).toEqual([]);
    expect.soft(await api.call('GET /reservations/:id', of(visit))).toMatchObject({ state: 'confirmed' });
  }
});
