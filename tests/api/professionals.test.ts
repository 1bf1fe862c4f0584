import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import { sandboxTablesIn } from '#server/sandbox/tables.ts';
import { bookAndPay, freeTimes, hold, of, reread, scan } from '#tests/support/bookings.ts';
import { HEIC, OVERSIZED_PDF, PDF, plainPicture, sidewaysPhoto } from '#tests/support/files.ts';
import { addService, DUOMO, hours, newCustomer, newProfessional, registerProfessional } from '#tests/support/people.ts';
import { submitHostedPage } from '#tests/support/stripe-control.ts';
import { at, WEDNESDAY } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';

const world = useWorld();

type Someone = Awaited<ReturnType<typeof registerProfessional>>;

const me = ({ api }: Someone) => api.call('GET /professionaldatas/me');
const change = ({ api }: Someone, body: BodyOf<'PUT /professionaldatas/me'>) =>
  api.call('PUT /professionaldatas/me', { body });
const saveSchedule = ({ api, id }: Someone, body: BodyOf<'PUT /schedulations/:id'>) =>
  api.call('PUT /schedulations/:id', { params: { id }, body });
const publicProfile = ({ id }: Someone) => world.visitor.call('GET /professional-datas/:id', { params: { id } });
const fieldsRefused = async (call: Promise<unknown>) => (await refusal(call)).fields;
const fileOf = (content: Buffer, name: string) => new File([new Uint8Array(content)], name);
const bytesAt = async (path: string) => Buffer.from(await (await fetch(world.url + path)).arrayBuffer());
const statusAt = async (path: string) => (await fetch(world.url + path)).status;

async function isFound({ id }: Someone) {
  const shops = await world.visitor.call('GET /professional-datas/shops', {
    query: { near: `${DUOMO.join()},5`, limit: 100 },
  });
  return shops.some(({ _id }) => _id === id);
}

describe('the profile', () => {
  test('tax codes are read as people type them, and a wrong one is refused with its cause', async () => {
    const professional = await registerProfessional(world, { fiscalCode: ' rss mra 80a01 f205x ' });
    expect((await me(professional)).fiscalCode).toBe('RSSMRA80A01F205X');

    expect(await fieldsRefused(change(professional, { fiscalCode: 'RSSMRA80A01F205Y' }))).toEqual({
      fiscalCode: expect.stringContaining('carattere di controllo'),
    });
    expect(await fieldsRefused(change(professional, { hasVatNumber: true }))).toEqual({
      vatNumber: 'Campo obbligatorio',
      pec: 'Campo obbligatorio',
      SDI: 'Campo obbligatorio',
    });
    const wrong = { hasVatNumber: true, vatNumber: '12345670018', pec: 'pec', SDI: 'ABC' };
    expect(await fieldsRefused(change(professional, wrong))).toEqual({
      vatNumber: expect.stringContaining('cifra di controllo'),
      pec: 'Email non valida',
      SDI: expect.stringContaining('7 caratteri'),
    });
    expect((await me(professional)).hasVatNumber).toBe(false);

    const typed = {
      vatNumber: 'it 123 4567 0017',
      pec: ' Studio@PEC.example.com',
      SDI: 'abc1234',
      phoneNumber: '333 123 4567',
    };
    expect(await change(professional, { hasVatNumber: true, ...typed })).toMatchObject({
      vatNumber: '12345670017',
      pec: 'studio@pec.example.com',
      SDI: 'ABC1234',
      phoneNumber: '+393331234567',
    });
    const shown = JSON.stringify(await publicProfile(professional));
    expect(shown).not.toMatch(/12345670017|RSSMRA|ABC1234|3331234567|@|Accepted/);
  });

  test('with no shop, the public sees the town and a rounded position', async () => {
    const professional = await registerProfessional(world, { coordinates: [9.187_654, 45.463_321] });
    expect((await publicProfile(professional)).startinAddress).toContain('Via Torino 1');
    await change(professional, { doesServiceInStore: false });
    const shown = await publicProfile(professional);
    expect(shown).toMatchObject({ startinAddress: 'Milano', approximate: true });
    expect(shown.coordinates).not.toContain(9.187_654);
    expect((await me(professional)).coordinates).toEqual([9.187_654, 45.463_321]);

    expect(await fieldsRefused(change(professional, { doesServiceAtHome: false }))).toHaveProperty('doesServiceAtHome');
    expect(await fieldsRefused(change(professional, { startinAddress: 'Via Roma 1, Forlì' }))).toHaveProperty(
      'coordinates',
    );
    expect(await fieldsRefused(change(professional, { range: 51 }))).toEqual({ range: 'Il massimo è 50' });
  });

  test('a new category brings its own tags and commission, and leaves bookings as they were', async () => {
    const [professional, customer] = [await newProfessional(world), await newCustomer(world)];
    const [tag] = await world.visitor.call('GET /tags', { query: { categoryId: professional.categoryId } });
    const completed = await change(professional, { description: 'Ricevo su appuntamento', tagsIds: [tag!._id] });
    expect(completed.checklist).toEqual({ profile: true, hours: true, service: true, payments: true });
    const booked = await bookAndPay(customer, professional);

    const categoryId = (await world.visitor.call('GET /categories')).find(({ name }) => name === 'Psicologia')!._id;
    expect(await fieldsRefused(change(professional, { categoryId, tagsIds: [tag!._id] }))).toHaveProperty('tagsIds');
    expect(await change(professional, { categoryId })).toMatchObject({ tags: [], checklist: { profile: false } });
    expect((await publicProfile(professional)).services).toMatchObject([{ commission: 12 }]);
    expect((await reread(customer, booked)).performedService.commission).toBe(15);
  });
});

describe('hours and services', () => {
  test('an impossible schedule is refused field by field; a possible one decides the starts', async () => {
    const professional = await newProfessional(world);
    const [usual] = hours('09:00', '12:00', '14:00', '16:00');
    const refused = (changes: object) =>
      fieldsRefused(saveSchedule(professional, { days: [{ ...usual!, ...changes }] }));
    expect(await refused({ morningTo: '08:00' })).toEqual({ 'days.0.morningTo': "La fine deve venire dopo l'inizio" });
    expect(await refused({ morningTo: '13:30' })).toEqual({ 'days.0.morningTo': expect.stringContaining('13:00') });
    expect(await refused({ afternoonFrom: '11:00' })).toEqual({
      'days.0.afternoonFrom': expect.stringContaining('prima della fine'),
    });
    expect(await refused({ afternoonTo: '16:10' })).toEqual({
      'days.0.afternoonTo': expect.stringContaining("quarto d'ora"),
    });
    expect(await refused({ afternoonTo: '' })).toEqual({ 'days.0.afternoonTo': 'Campo obbligatorio' });
    expect(await fieldsRefused(saveSchedule(professional, { days: [usual!, usual!] }))).toHaveProperty([
      'days.1.weekDays',
    ]);
    expect(await fieldsRefused(saveSchedule(professional, { cooldownPeriod: 22 }))).toHaveProperty('cooldownPeriod');

    const { days } = await saveSchedule(professional, {
      days: [
        { weekDays: ['tue'], morningFrom: '12.15', morningTo: '13', afternoonFrom: '13:00', afternoonTo: '13:30' },
        { weekDays: ['wed'], morningFrom: '09:00', morningTo: '09:00', afternoonFrom: '23:00', afternoonTo: '24:00' },
        { ...usual!, weekDays: [] },
      ],
    });
    expect(days).toHaveLength(2);
    expect(await freeTimes(world, professional)).toEqual(['12:15', '12:30']);
    expect(await freeTimes(world, professional, WEDNESDAY)).toEqual(['23:00']);

    await saveSchedule(professional, { minNoticeMinutes: 8 * 24 * 60 + 270, horizonDays: 30 });
    expect(await freeTimes(world, professional)).toEqual(['12:30']);
    await saveSchedule(professional, { minNoticeMinutes: 0, horizonDays: 7 });
    expect(await freeTimes(world, professional)).toEqual([]);
  });

  test('new hours, a new price and a withdrawn service leave reservations alone', async () => {
    const [professional, customer] = [await newProfessional(world), await newCustomer(world)];
    const early = await bookAndPay(customer, professional, at('09:00'));
    await bookAndPay(customer, professional, at('11:00'));

    const { outsideHours } = await saveSchedule(professional, { days: hours('09:30', '13:00'), cooldownPeriod: 60 });
    expect(outsideHours.map(({ _id }) => _id)).toEqual([early._id]);
    const service = { params: { id: professional.serviceId } };
    await professional.api.call('PUT /services/:id', {
      ...service,
      body: { name: 'Altra', price: 9000, duration: 30 },
    });
    await professional.api.call('DELETE /services/:id', service);

    expect(await reread(customer, early)).toEqual(early);
    expect(await isFound(professional)).toBe(false);
    expect(await refusalCode(hold(customer, professional, at('10:00', WEDNESDAY)))).toBe('notFound');
  });

  test('a service needs hours and sensible figures, and says when it fits no window', async () => {
    const professional = await registerProfessional(world);
    expect(await refusalCode(addService(professional))).toBe('scheduleMissing');
    await saveSchedule(professional, { days: hours('09:00', '13:00', '14:00', '18:00') });

    expect(await fieldsRefused(addService(professional, { name: ' ', price: 99, duration: 42 }))).toEqual({
      name: 'Campo obbligatorio',
      price: 'Il prezzo va da 1 € a 10.000 €',
      duration: 'Usa un multiplo di 5',
    });
    const psychology = (await world.visitor.call('GET /categories')).find(({ name }) => name === 'Psicologia')!;
    const [cheaper] = await world.visitor.call('GET /commissions', { query: { categoryId: psychology._id } });
    expect(await fieldsRefused(addService(professional, { commissionId: cheaper!._id }))).toHaveProperty(
      'commissionId',
    );

    expect(await addService(professional, { duration: 240, price: 1_000_000 })).toMatchObject({ fitsSchedule: true });
    expect(await addService(professional, { duration: 255, price: 100 })).toMatchObject({ fitsSchedule: false });
    expect((await publicProfile(professional)).fromPrice).toBe(100);
  });
});

describe('files', () => {
  const setPicture = ({ api }: Someone, content: Buffer, name = 'foto.jpg') =>
    api.call('POST /uploads', {
      file: fileOf(content, name),
      body: { linkedEntity: { linkedEntityType: 'professionalMainPic' } },
    });

  test('a sideways 12-megapixel photo comes out upright, with no trace of where it was taken', async () => {
    const professional = await registerProfessional(world);
    const photo = await sidewaysPhoto();
    const taken = await sharp(photo).metadata();
    expect(taken).toMatchObject({ width: 4000, height: 3000, orientation: 6 });
    // The little-endian number of EXIF's pointer to the GPS block.
    expect(taken.exif!.includes(Buffer.from([0x25, 0x88]))).toBe(true);

    const { file } = await setPicture(professional, photo);
    for (const [path, height] of [
      [file.full, 2400],
      [file.thumbnail.medium, 480],
    ] as const) {
      const picture = sharp(await bytesAt(path));
      const { exif, xmp, orientation, ...size } = await picture.metadata();
      expect([exif, xmp, orientation]).toEqual([undefined, undefined, undefined]);
      expect(size).toMatchObject({ width: height * 0.75, height });
      const [red, , blue] = await picture
        .extract({ left: size.width - 1, top: 0, width: 1, height: 1 })
        .raw()
        .toBuffer();
      expect([red! > 200, blue! < 50]).toEqual([true, true]);
    }

    const next = await setPicture(professional, await plainPicture().png().toBuffer(), 'senza estensione');
    expect((await publicProfile(professional)).mainPicFileId).toEqual(next.file);
    await professional.api.call('DELETE /uploads/:id', of(next));
    expect([await statusAt(file.full), await statusAt(next.file.full)]).toEqual([404, 404]);
  });

  test('a file is judged by its content and its size, and the picture before it stays', async () => {
    const professional = await registerProfessional(world);
    const jpeg = await plainPicture(800, 600).jpeg().toBuffer();
    const { file } = await setPicture(professional, jpeg);
    const refused = {
      notAPicture: [PDF, Buffer.from('Solo testo'), Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
      heicPicture: [HEIC],
      fileTooLarge: [OVERSIZED_PDF],
      fileMissing: [Buffer.alloc(0)],
      damagedPicture: [jpeg.subarray(0, jpeg.length / 2)],
      pictureTooLarge: [await plainPicture(8000, 6300).png({ compressionLevel: 1 }).toBuffer()],
    };
    for (const [code, contents] of Object.entries(refused)) {
      for (const content of contents) expect(await refusalCode(setPicture(professional, content))).toBe(code);
    }
    expect((await me(professional)).mainPicFileId).toEqual(file);
  });

  test('a certification keeps its file until another replaces it, and a PDF is only ever downloaded', async () => {
    const professional = await registerProfessional(world);
    const { api } = professional;
    const body = { name: 'Laurea', description: 'Documento di prova' };
    expect(await refusalCode(api.call('POST /certifications', { body }))).toBe('fileMissing');
    expect(
      await refusalCode(api.call('POST /certifications', { body, file: fileOf(Buffer.from('PK'), 'laurea.pdf') })),
    ).toBe('notADocument');

    const added = await api.call('POST /certifications', { body, file: fileOf(PDF, 'Università 2015.jpg') });
    expect(added.additionalInfo).toEqual({ name: 'Università 2015', extension: 'pdf' });
    expect((await fetch(world.url + added.full)).headers.get('content-disposition')).toMatch(/^attachment/);
    expect(await bytesAt(added.full)).toEqual(PDF);
    expect(await api.call('PUT /certifications/:id', { ...of(added), body: { name: 'Master' } })).toEqual({
      ...added,
      name: 'Master',
    });

    const photo = fileOf(await plainPicture().webp().toBuffer(), 'diploma.webp');
    const replaced = await api.call('PUT /certifications/:id', { ...of(added), body: {}, file: photo });
    expect((await publicProfile(professional)).certifications).toEqual([replaced]);
    await api.call('DELETE /certifications/:id', of(added));
    expect([await statusAt(added.full), await statusAt(replaced.full)]).toEqual([404, 404]);
  });
});

describe('the payment account', () => {
  const activate = async ({ api, userId }: Someone) =>
    (await api.call('POST /users/:userId/payments/activate', { params: { userId } })).url;
  const dashboard = ({ api, userId }: Someone) =>
    api.call('GET /users/:userId/connect/dashboard', { params: { userId } });
  const leadsTo = async (url: string | null) => (await fetch(url!, { redirect: 'manual' })).headers.get('location');

  async function accountOf({ id }: Someone) {
    const query = world.app.db.selectFrom('professionals').select('stripeAccountId').where('id', '=', id);
    return (await query.executeTakeFirstOrThrow()).stripeAccountId!;
  }

  test('onboarding can be given up and resumed from a used link, with no login', async () => {
    const professional = await registerProfessional(world);
    await saveSchedule(professional, { days: hours('09:00', '13:00') });
    await addService(professional);
    expect(await refusalCode(dashboard(professional))).toBe('paymentsNotEnabled');

    const [link] = await Promise.all([activate(professional), activate(professional)]);
    const givenUp = await submitHostedPage(link, 'declined');
    expect(await leadsTo(givenUp.location)).toBe('/#/payments-return?status=incomplete');
    expect((await me(professional)).user).toMatchObject({ paymentsStarted: true, paymentsEnabled: false });
    expect(await isFound(professional)).toBe(false);

    const renewed = await leadsTo(await leadsTo(link));
    expect(renewed).not.toBe(link);
    const completed = await submitHostedPage(renewed!);
    expect(await isFound(professional)).toBe(true);
    expect(await leadsTo(completed.location)).toBe('/#/payments-return?status=enabled');
    expect(await refusalCode(activate(professional))).toBe('paymentsAlreadyEnabled');
    expect((await fetch((await dashboard(professional)).url)).status).toBe(200);
    expect(await leadsTo(`${world.url}/return/onboarding/unknown/refresh`)).toBe(
      '/#/payments-return?status=incomplete',
    );
  });

  test('coming back from Stripe is enough when the webhook is late', async () => {
    const professional = await registerProfessional(world);
    await world.stripe.faults({ webhooks: { hold: true } });
    const { location } = await submitHostedPage(await activate(professional));
    expect((await me(professional)).user.paymentsEnabled).toBe(false);
    expect(await leadsTo(location)).toBe('/#/payments-return?status=enabled');
    expect((await me(professional)).user.paymentsEnabled).toBe(true);
    await world.stripe.releaseWebhooks();
  });

  test('an account that Stripe disables takes no new bookings, keeps the others, and is told once', async () => {
    const [professional, customer] = [await newProfessional(world), await newCustomer(world)];
    const booked = await bookAndPay(customer, professional);
    const accountId = await accountOf(professional);
    await world.stripe.setAccountEnabled(accountId, false);
    await world.stripe.setAccountEnabled(accountId, false);

    expect(await isFound(professional)).toBe(false);
    expect(await freeTimes(world, professional)).toEqual([]);
    expect(await refusalCode(hold(customer, professional, at('12:00')))).toBe('professionalUnavailable');
    await world.setClock(at('10:00'));
    await scan(professional, booked);
    expect((await reread(customer, booked)).state).toBe('performed');
    const mails = await sandboxTablesIn(world.app.db).selectFrom('sandbox.mailbox').select('message').execute();
    const warnings = mails.filter(
      ({ message }) => message.to === professional.email && message.subject.includes('sospeso'),
    );
    expect(warnings).toHaveLength(1);

    await submitHostedPage(await activate(professional));
    expect(await accountOf(professional)).toBe(accountId);
    expect(await isFound(professional)).toBe(true);
  });
});
