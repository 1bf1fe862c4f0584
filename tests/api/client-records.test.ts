import { unzipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import { RECORD_LIMIT } from '#domain/client-records.ts';
import { newId } from '#server/db/ids.ts';
import { bookAndPay, of, reread } from '#tests/support/bookings.ts';
import { HEIC, PDF, plainPicture } from '#tests/support/files.ts';
import { newCustomer, newProfessional, type Professional, registerProfessional } from '#tests/support/people.ts';
import { at, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { START, useWorld } from '#tests/support/world.ts';

const world = useWorld();

type Owner = Pick<Professional, 'api'>;
type Card = ReturnType<typeof of>;

const ADDRESS = { street: 'Via del Corso 1', postalCode: '00186', city: 'Roma', province: 'RM' };
const DETAILS = { birthDate: '1980-01-01', fiscalCode: 'RSSMRA80A01F205X', billingAddress: ADDRESS };

const addClient = async ({ api }: Owner, body: BodyOf<'POST /clients'>) =>
  of(await api.call('POST /clients', { body }));
const write = ({ api }: Owner, card: Card, text: string, day?: string) =>
  api.call('POST /clients/:id/visit-notes', { ...card, body: { text, day } });
const attach = ({ api }: Owner, card: Card, content: Buffer, name = 'Consenso.pdf') =>
  api.call('POST /clients/:id/attachments', { ...card, file: new File([new Uint8Array(content)], name) });
const pdf = (mark: string) => Buffer.concat([PDF, Buffer.from(mark)]);
const bytesOf = async (file: Blob) => Buffer.from(await file.arrayBuffer());
const refusal = (code: string, ...fields: string[]) => ({
  code,
  fields: Object.fromEntries(fields.map((field) => [field, expect.any(String)])),
});

test('details are read as people type them, and the export imports back as the same clients', async () => {
  const [owner, other] = [await registerProfessional(world), await registerProfessional(world)];
  const card = await addClient(owner, {
    name: 'Mario Rossi',
    phoneNumber: '02 1234 5678',
    email: 'mario@example.com',
    birthDate: '1 gennaio 80',
    fiscalCode: 'rssmra 80a01 f205x',
    billingAddress: { ...ADDRESS, street: ' Via del  Corso 1', province: 'roma' },
    notes: '=1+1\nSeconda riga',
  });
  const change = (body: BodyOf<'PUT /clients/:id'>) => owner.api.call('PUT /clients/:id', { ...card, body });
  expect(await change({ name: 'Mario Rossì' })).toMatchObject(DETAILS);
  for (const [body, field] of [
    [{ fiscalCode: 'RSSMRA80A01F205A' }, 'fiscalCode'],
    [{ birthDate: '01/01/2030' }, 'birthDate'],
    [{ billingAddress: { postalCode: '186' } }, 'billingAddress.postalCode'],
  ] as const)
    await expect(change(body)).rejects.toMatchObject(refusal('invalidInput', field));
  await expect(change({ billingAddress: { city: 'Bari' }, expected: { billingAddress: null } })).rejects.toMatchObject(
    refusal('changedMeanwhile', 'billingAddress'),
  );
  const emptied = await change({ birthDate: '', billingAddress: { city: ' ' }, expected: DETAILS });
  expect(emptied).toMatchObject({ birthDate: null, billingAddress: null, fiscalCode: DETAILS.fiscalCode });
  await change(DETAILS);

  await addClient(owner, { name: 'Heidi Müller', phoneNumber: '+41791234567', billingAddress: { city: 'Lugano' } });
  await addClient(owner, { name: 'Luca Neri', birthDate: '2015-06-01' });
  await addClient(owner, { name: 'Luca Neri', birthDate: '1950-06-01' });
  const everybodyOf = async ({ api }: Owner) =>
    new Set((await api.call('GET /clients')).map((client) => JSON.stringify({ ...client, _id: '' })));
  const file = new File([await owner.api.call('GET /clients/export.xlsx')], 'clienti.xlsx');
  for (const importer of [other, owner]) await importer.api.call('POST /clients/import', { file, body: {} });
  expect(await owner.api.call('GET /clients')).toHaveLength(4);
  expect(await everybodyOf(other)).toEqual(await everybodyOf(owner));
});

test('visit notes stand by their day, and an edit never overwrites a newer one', async () => {
  await world.setClock(at('00:30'));
  const owner = await registerProfessional(world);
  const card = await addClient(owner, { name: 'Anna Neri' });
  const textsOf = async (lastDay?: string) =>
    (await owner.api.call('GET /clients/:id/visit-notes', { ...card, query: { lastDay } })).map(({ text }) => text);
  const note = await write(owner, card, ' Prima ');
  expect(note).toMatchObject({ day: TUESDAY, text: 'Prima', editedAt: null });
  await write(owner, card, 'Seconda');
  await write(owner, card, 'Di gennaio', '5/1/27');
  expect(await textsOf()).toEqual(['Seconda', 'Prima', 'Di gennaio']);
  expect(await textsOf('2027-02-08')).toEqual(['Di gennaio']);
  await expect(write(owner, card, 'Domani', WEDNESDAY)).rejects.toMatchObject(refusal('invalidInput', 'day'));
  await expect(write(owner, card, ' ')).rejects.toMatchObject(refusal('invalidInput', 'text'));

  const edit = (text: string) =>
    owner.api.call('PUT /visit-notes/:id', { ...of(note), body: { text, expected: { text: 'Prima' } } });
  const edits = await Promise.allSettled([edit('Dal telefono'), edit('Dallo studio')]);
  const [saved, ...others] = edits.flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  expect([saved?.editedAt, others]).toEqual([expect.any(String), []]);
  expect(await textsOf()).toEqual(['Seconda', saved?.text, 'Di gennaio']);
  await owner.api.call('DELETE /visit-notes/:id', of(note));
  expect(await textsOf()).toEqual(['Seconda', 'Di gennaio']);
});

test('attachments are judged by content, kept once and within limits, and all leave with the data export', async () => {
  const owner = await registerProfessional(world);
  const { api } = owner;
  const card = await addClient(owner, { name: '../Anna' });
  const consent = await attach(owner, card, PDF);
  expect(consent).toMatchObject({ name: 'Consenso', extension: 'pdf', size: PDF.length });
  await expect(attach(owner, card, PDF, 'Copia.pdf')).rejects.toMatchObject({ code: 'attachmentExists' });
  await expect(attach(owner, card, Buffer.from('<svg/>'))).rejects.toMatchObject({ code: 'notADocument' });
  await expect(attach(owner, card, HEIC)).rejects.toMatchObject({ code: 'heicPicture' });
  const taken = plainPicture().withExif({ IFD0: { Make: 'Prova' } });
  const photo = await attach(owner, card, await taken.jpeg().toBuffer());
  expect(
    (await sharp(await bytesOf(await api.call('GET /attachments/:id', of(photo)))).metadata()).exif,
  ).toBeUndefined();
  await api.call('DELETE /attachments/:id', of(photo));

  const second = await attach(owner, card, pdf('2'), 'Referto.pdf');
  await api.call('PUT /attachments/:id', { ...of(second), body: { name: 'CONSENSO' } });
  const namesake = await addClient(owner, { name: '../Anna' });
  const third = await attach(owner, namesake, PDF);
  await write(owner, card, 'Spalla');
  const files = unzipSync(await bytesOf(await api.call('GET /attachments/export.zip')));
  expect(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])).toEqual([
    ['_Anna/Consenso.pdf', PDF],
    [`_Anna/CONSENSO (${second._id}).pdf`, pdf('2')],
    [`_Anna (${namesake.params.id})/Consenso.pdf`, PDF],
  ]);
  expect(await api.call('GET /users/me/export')).toMatchObject({
    visitNotes: [{ clientId: card.params.id, text: 'Spalla' }],
    attachments: [consent, second, third].map(({ _id }, index) => ({ _id, file: Object.keys(files)[index] })),
  });

  const { db } = world.app;
  const stored = await db.selectFrom('clientAttachments').selectAll().where('id', '=', third._id).execute();
  const copies = Array.from({ length: RECORD_LIMIT.attachmentsPerClient - 2 }, () => ({
    ...stored[0]!,
    id: newId(),
    size: undefined,
  }));
  await db.insertInto('clientAttachments').values(copies).execute();
  const last = await Promise.allSettled([attach(owner, namesake, pdf('a')), attach(owner, namesake, pdf('b'))]);
  expect(last.flatMap((each) => (each.status === 'rejected' ? each.reason.code : []))).toEqual(['tooManyAttachments']);

  // The quota is lowered, since filling it would take minutes.
  const quota = RECORD_LIMIT.attachmentBytes;
  RECORD_LIMIT.attachmentBytes = PDF.length * 10;
  const overflow = attach(owner, card, pdf('c')).finally(() => (RECORD_LIMIT.attachmentBytes = quota));
  await expect(overflow).rejects.toMatchObject({ code: 'attachmentsFull' });
});

test("records are the professional's alone: they outlive the customer's account, and go with the client or the practice", async () => {
  await world.setClock(START);
  const [professional, customer] = [
    await newProfessional(world),
    await newCustomer(world, { phoneNumber: '3471234567' }),
  ];
  const { api } = professional;
  const visit = await bookAndPay(customer, professional);
  const [card, another] = [of({ _id: visit.clientId! }), await addClient(professional, { name: 'Ugo Bassi' })];
  const fill = async (client: Card) => {
    await api.call('PUT /clients/:id', { ...client, body: DETAILS });
    await write(professional, client, 'Riservato');
    return attach(professional, client, PDF, 'Riservato.pdf');
  };
  const attachment = await fill(card);
  await fill(another);
  async function keptOf({ params: { id } }: Card) {
    const { db } = world.app;
    const rows = await Promise.all([
      db.selectFrom('clients').selectAll().where('id', '=', id).execute(),
      db.selectFrom('visitNotes').select('text').where('clientId', '=', id).execute(),
      db.selectFrom('clientAttachments').select('name').where('clientId', '=', id).execute(),
    ]);
    return JSON.stringify(rows).match(/Riservato|RSSMRA|Corso|1980-01/g)?.length ?? 0;
  }

  const shown = [await reread(customer, visit), await customer.api.call('GET /users/me/export')];
  expect(JSON.stringify(shown)).not.toContain('Riservato');
  await expect(world.visitor.call('GET /files/:id', of(attachment))).rejects.toMatchObject({ status: 404 });
  const sheet = JSON.stringify(await readXlsx(await bytesOf(await api.call('GET /clients/export.xlsx'))));
  expect([sheet.includes('Prova Cliente'), sheet.includes('3471234567')]).toEqual([true, false]);

  await api.call('POST /reservations/:id/cancellation', { ...of(visit), body: { cancellationReason: 'Prova' } });
  await world.catchUp();
  await customer.api.call('DELETE /users/me');
  expect(await api.call('GET /clients/:id/attachments', card)).toEqual([attachment]);
  expect(await keptOf(card)).toBe(5);

  await api.call('DELETE /clients/:id', card);
  await expect(write(professional, card, 'Tardi')).rejects.toMatchObject({ status: 404 });
  expect([await keptOf(card), await keptOf(another)]).toEqual([0, 5]);
  await api.call('DELETE /users/me');
  expect(await keptOf(another)).toBe(0);
});
