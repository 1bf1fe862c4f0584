import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import { nameKey } from '#domain/clients.ts';
import { listForeignKeys } from '#server/backup/catalogue.ts';
import { bookAndPay, bookDirect, hold, of, pay, reread, scan } from '#tests/support/bookings.ts';
import { mailIn } from '#tests/support/mailbox.ts';
import {
  type Customer,
  newCustomer,
  newProfessional,
  type Professional,
  unconfirmedCustomer,
} from '#tests/support/people.ts';
import { at, later, TUESDAY } from '#tests/support/times.ts';
import { tablesHolding } from '#tests/support/traces.ts';
import { refusalCode, START, useWorld } from '#tests/support/world.ts';

const world = useWorld();
let professional: Professional;
beforeAll(async () => {
  await world.setClock(START);
  professional = await newProfessional(world);
});

let days = 0;
const freeStart = () => later(at('10:00'), ++days * 24 * 60);
const addClient = (body: BodyOf<'POST /clients'>) => professional.api.call('POST /clients', { body });
const clientsCalled = (q: string) => professional.api.call('GET /clients', { query: { q } });
const cardOf = ({ clientId }: { clientId: string | null }) => ({ _id: clientId! });
const merge = (kept: { _id: string }, { _id: clientId }: { _id: string }) =>
  professional.api.call('POST /clients/:id/merge', { ...of(kept), body: { clientId } });
const suggestedFor = async ({ _id: clientId }: { _id: string }) =>
  (await professional.api.call('GET /client-duplicates', { query: { clientId } })).map(({ reason, other }) => [
    reason,
    other._id,
  ]);
const addRelative = ({ api }: Customer, firstName: string, lastName: string) =>
  api.call('POST /relatives', { body: { firstName, lastName } });
const bookFor = (customer: Customer, relative?: { _id: string }) =>
  bookAndPay(customer, professional, freeStart(), { relativeId: relative?._id });

test('a parent books for two children: two clients with their own histories, one payer', async () => {
  const { api } = professional;
  const parent = await newCustomer(world, { firstName: 'Anna', lastName: 'Neri', phoneNumber: '347 1234567' });
  const [luca, sofia] = [await addRelative(parent, 'Luca', 'Neri'), await addRelative(parent, 'Sofia', 'Neri')];
  expect(await addRelative(parent, ' LUCA', 'neri')).toEqual(luca);
  expect(await refusalCode(hold(await newCustomer(world), professional, at('09:00'), { relativeId: luca._id }))).toBe(
    'notFound',
  );

  const mistaken = await hold(parent, professional, at('09:00'), { relativeId: sofia._id });
  expect(JSON.stringify(await reread(professional, mistaken))).not.toMatch(/Neri|relativeId/);
  const his = await pay(parent, await hold(parent, professional, at('09:00'), { relativeId: luca._id }));
  const hers = await bookAndPay(parent, professional, at('11:00'), { relativeId: sofia._id });
  expect(await reread(professional, his)).toMatchObject({
    buyerId: parent.userId,
    buyer: { firstName: 'Luca', phoneNumber: '+393471234567' },
    bookedBy: { firstName: 'Anna' },
  });
  const { entries } = await api.call('GET /agenda', { query: { firstDay: TUESDAY, lastDay: TUESDAY } });
  expect(entries.map(({ buyer }) => buyer.firstName)).toEqual(['Luca', 'Sofia']);
  expect(await parent.api.call('GET /reservations')).toHaveLength(2);
  expect(await parent.api.call('GET /reservations', { query: { q: 'sofia' } })).toMatchObject([{ _id: hers._id }]);
  expect((await api.call('GET /notifications'))[0]!.body).toMatch(/^Anna Neri ha prenotato.* per Sofia Neri\.$/);
  await world.catchUp();
  expect((await mailIn(world.url, parent.email, /Prenotazione confermata/)).html).toMatch(/è per (Luca|Sofia) Neri/);

  await world.setClock(his.to);
  expect((await scan(professional, his)).buyer.firstName).toBe('Luca');
  expect(await clientsCalled('Neri')).toMatchObject([
    { name: 'Luca Neri', visits: 1, phoneNumber: '+393471234567', phoneIsFromAccount: true },
    { name: 'Sofia Neri', visits: 0 },
  ]);
  expect(await suggestedFor(cardOf(his))).toEqual([]);

  const renamed = parent.api.call('PUT /relatives/:id', { ...of(luca), body: { firstName: 'Sara', lastName: 'Neri' } });
  await expect(renamed).rejects.toMatchObject({ code: 'invalidInput' });
  const own = await bookFor(parent);
  const { cursor } = await api.call('GET /sync');
  await parent.api.call('PUT /userDatas/me', { body: { lastName: 'Neri Conti' } });
  await parent.api.call('PUT /relatives/:id', { ...of(luca), body: { firstName: 'Gian Luca', lastName: 'Neri' } });
  expect((await clientsCalled('Neri')).map(({ name }) => name)).toEqual([
    'Anna Neri Conti',
    'Gian Luca Neri',
    'Sofia Neri',
  ]);
  expect(JSON.stringify(await api.call('GET /sync', { query: { cursor } }))).toContain('Gian Luca');
  expect(JSON.stringify(await api.call('GET /sales', { query: { from: at('00:00'), to: at('23:00') } }))).toContain(
    '"Luca Neri"',
  );
  expect(await api.call('GET /clients/:id/family', of(cardOf(his)))).toMatchObject({
    bookedBy: [{ name: 'Anna Neri Conti', clientId: own.clientId }],
    formerNames: ['Luca Neri'],
  });

  await parent.api.call('DELETE /relatives/:id', of(sofia));
  expect((await reread(parent, hers)).buyer.firstName).toBe('Sofia');
  expect(await refusalCode(bookFor(parent, sofia))).toBe('notFound');
  expect((await bookFor(parent, await addRelative(parent, 'Sofia', 'Neri'))).clientId).toBe(hers.clientId);

  // A namesake of a relative, in a file or on the phone, may be anybody.
  const file = new File(['Nome;Email\nSofia Neri;sofia@example.com'], 'clienti.csv');
  expect(await api.call('POST /clients/import', { file, body: { preview: true } })).toMatchObject({
    added: 1,
    completed: 0,
  });
  expect((await bookDirect(professional, freeStart(), { clientName: 'Sofia Neri' })).clientId).not.toBe(hers.clientId);

  await api.call('PUT /clients/:id', { ...of(cardOf(own)), body: { notes: 'Pacemaker' } });
  await parent.api.call('PUT /userDatas/me', { body: { firstName: 'Sara', lastName: 'Gialli' } });
  expect(await clientsCalled('Gialli')).toMatchObject([{ _id: own.clientId }]);
  expect(await api.call('GET /clients/:id/visit-notes', of(cardOf(own)))).toMatchObject([
    { text: 'Nome cambiato da chi prenota online: Anna Neri Conti → Sara Gialli' },
  ]);
  expect(await api.call('POST /clients/:id/separation', of(cardOf(own)))).toMatchObject({
    name: 'Anna Neri Conti',
    notes: 'Pacemaker',
    hasAccount: false,
  });
});

test('an account joins the client with its confirmed e-mail and its name, and reads nothing of that record', async () => {
  const customer = await newCustomer(world, { firstName: 'Niccolò', lastName: 'D’Angelo' });
  const { email } = customer;
  const known = await addClient({ name: "D'ANGELO, Niccolo'", email, phoneNumber: '02 1111 2222', notes: 'Segreto' });
  const [child, wife] = [
    await addClient({ name: 'Pia D’Angelo', email }),
    await addClient({ name: 'Eva Gatti', email }),
  ];
  await bookDirect(professional, freeStart(), { clientId: known._id, mode: 'home', address: 'Via Segreta 1' });

  expect((await bookFor(customer)).clientId).toBe(known._id);
  expect((await bookFor(customer, await addRelative(customer, 'Pia', 'DAngelo'))).clientId).toBe(child._id);
  expect((await bookDirect(professional, freeStart(), { clientName: 'Niccolò D’Angelo' })).clientId).toBe(known._id);
  expect(await suggestedFor(known)).toEqual([['accountEmail', wife._id]]);
  expect(await customer.api.call('GET /reservations')).toHaveLength(2);
  expect(JSON.stringify(await customer.api.call('GET /users/me/export'))).not.toMatch(/Segret|11112222/);

  await professional.api.call('POST /clients/:id/distinction', { ...of(wife), body: { clientId: known._id } });
  expect(await suggestedFor(known)).toEqual([]);

  await professional.api.call('POST /clients/:id/separation', of(known));
  expect(await refusalCode(professional.api.call('POST /clients/:id/separation', of(known)))).toBe('nothingToSeparate');
  const apart = await bookFor(customer);
  expect(await professional.api.call('GET /clients/:id', of(known))).toMatchObject({
    name: known.name,
    hasAccount: false,
    notes: 'Segreto',
  });
  expect(await professional.api.call('GET /reservations', { query: { clientId: apart.clientId! } })).toHaveLength(2);
  expect(await suggestedFor(known)).toEqual([]);
});

test('an unconfirmed e-mail makes a suggestion, and confirming it joins the two', async () => {
  const customer = await unconfirmedCustomer(world, { firstName: 'Ugo', lastName: 'Bassi' });
  const known = await addClient({ name: 'Bassi, Ugo’', email: customer.email, notes: 'Spalla' });
  await world.catchUp();
  const { code } = await mailIn(world.url, customer.email);
  const visit = await bookFor(customer);
  expect(await suggestedFor(known)).toEqual([['name', visit.clientId]]);
  expect(await professional.api.call('GET /client-duplicates')).toContainEqual(
    expect.objectContaining({
      reason: 'name',
      client: expect.objectContaining({ name: expect.stringContaining('Bassi') }),
    }),
  );

  await customer.api.call('PUT /users/me/email/confirmation', { body: { code } });
  expect(await clientsCalled('Bassi')).toMatchObject([
    { _id: known._id, hasAccount: true, notes: 'Spalla', nextVisitAt: visit.from },
  ]);
  // Only an own client pays less than the category's 15%.
  expect((await bookFor(customer)).performedService.commission).toBe(3);
});

test('a merge drops nothing, and happens once', async () => {
  const { api, serviceId } = professional;
  const kept = await addClient({
    name: 'Rita Villa',
    phoneNumber: '333 1111111',
    notes: 'Prima',
    billingAddress: { city: 'Como' },
  });
  const folded = await addClient({
    name: 'Margherita Villa',
    phoneNumber: '333 2222222',
    email: 'rita@example.com',
    birthDate: '1980-03-12',
    billingAddress: { street: 'Via Volta 2', city: 'como' },
    notes: 'Seconda',
  });
  const visit = await bookDirect(professional, freeStart(), { clientId: folded._id });
  await api.call('POST /clients/:id/packages', {
    ...of(folded),
    body: { serviceId, sessions: 5, price: 25_000, method: 'cash' },
  });
  await api.call('POST /clients/:id/visit-notes', { ...of(folded), body: { text: 'Va meglio' } });
  await api.call('POST /clients/:id/attachments', {
    ...of(folded),
    file: new File(['%PDF-1.4\n%%EOF\n'], 'consenso.pdf'),
  });
  await api.call('PUT /clients/:id/mail', { ...of(folded), body: { isOn: true } });

  const preview = await api.call('GET /clients/:id/merge', { ...of(kept), query: { clientId: folded._id } });
  const outcomes = await Promise.allSettled([merge(kept, folded), merge(kept, folded)]);
  expect(outcomes.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
  expect(await clientsCalled('Villa')).toEqual([preview.client]);
  expect(preview.client).toMatchObject({
    phoneNumber: '+393331111111',
    email: 'rita@example.com',
    birthDate: '1980-03-12',
    billingAddress: { street: 'Via Volta 2', city: 'Como' },
    notes: 'Prima\n\nSeconda\n\nAltro nome: Margherita Villa\nAltro telefono: 333 222 2222',
    nextVisitAt: visit.from,
  });
  expect(await api.call('GET /clients/:id/packages', of(kept))).toMatchObject([{ remaining: 5 }]);
  expect(await api.call('GET /clients/:id/attachments', of(kept))).toHaveLength(1);
  expect(await api.call('GET /clients/:id/mail', of(kept))).toMatchObject({ isOn: true });

  const notes = 'x'.repeat(2000);
  expect((await merge(kept, await addClient({ name: 'Villa Rita', notes }))).notes).toBe(preview.client.notes);
  expect(await api.call('GET /clients/:id/visit-notes', of(kept))).toMatchObject([
    { text: notes },
    { text: 'Va meglio' },
  ]);
  expect(await refusalCode(merge(kept, kept))).toBe('sameClient');
});

test('two parents share one child’s record, and each account leaves with only what it brought', async () => {
  const [mother, father] = [await newCustomer(world, { lastName: 'Fugace' }), await newCustomer(world)];
  const hers = await bookFor(mother, await addRelative(mother, 'Leo', 'Condiviso'));
  const child = await addRelative(father, 'Leo', 'Condiviso');
  const his = await bookFor(father, child);
  const others = [await bookFor(mother), await bookFor(mother, await addRelative(mother, 'Nina', 'Fugace'))];
  expect(await refusalCode(merge(cardOf(others[0]!), cardOf(await bookFor(father))))).toBe('twoAccounts');

  await merge(cardOf(hers), cardOf(his));
  expect((await bookFor(father, child)).clientId).toBe(hers.clientId);
  expect(await refusalCode(reread(father, hers))).toBe('notFound');

  const noted = await bookFor(mother, await addRelative(mother, 'Ada', 'Annotata'));
  await professional.api.call('POST /clients/:id/visit-notes', { ...of(cardOf(noted)), body: { text: 'Anamnesi' } });
  for (const visit of [hers, noted, ...others])
    await mother.api.call('POST /reservations/:id/cancellation', { ...of(visit), body: { cancellationReason: 'bat' } });
  await world.catchUp();
  await mother.api.call('DELETE /users/me');

  expect(await tablesHolding(world, ['Fugace'])).toEqual([]);
  expect(await tablesHolding(world, ['Annotata'])).toEqual(['clients']);
  expect(await professional.api.call('GET /clients/:id/visit-notes', of(cardOf(noted)))).toHaveLength(1);
  expect((await reread(professional, hers)).buyer.firstName).toBe('Utente');
  expect(await reread(professional, his)).toMatchObject({ clientId: hers.clientId, buyer: { firstName: 'Leo' } });
});

test('the merge knows every table that points at a client', async () => {
  const keys = (await listForeignKeys(world.app.db)).filter(({ definition }) =>
    definition.includes('REFERENCES clients('),
  );
  expect(keys.map(({ name }) => name).toSorted(), 'Take a new one along in agenda/people/merge.ts').toEqual([
    'client_attachments_client_id_fkey',
    'distinct_clients_client_id_fkey',
    'distinct_clients_other_id_fkey',
    'mailed_clients_client_id_fkey',
    'orders_client_id_fkey',
    'relative_clients_client_id_fkey',
    'reservations_client_id_fkey',
    'visit_notes_client_id_fkey',
  ]);
});

test('the database and the rules agree on which names are one', async () => {
  const names = ['Rossi,  Anna', 'NICCOLÒ D`Angelo', 'Zoë O’Hara-Müller', 'Иван Петров'];
  const { rows } = await sql<{ key: string }>`select name_key(unnest(${names}::text[])) as key`.execute(world.app.db);
  expect(rows.map(({ key }) => key)).toEqual(names.map(nameKey));
});
