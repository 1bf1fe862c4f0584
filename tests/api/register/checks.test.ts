import { expect, test } from 'vitest';
import { withdrawRegistration } from '#server/features/operator/registrations.ts';
import { commandLine } from '#tests/api/operating/command-line.ts';
import { bookAndPay, eventsOf, freeStarts, hold, reread, scan } from '#tests/support/bookings.ts';
import { mailIn } from '#tests/support/mailbox.ts';
import { newCustomer, newProfessional, registerProfessional } from '#tests/support/people.ts';
import { at } from '#tests/support/times.ts';
import { refusal, refusalCode, useWorld } from '#tests/support/world.ts';
import { approve, checkOf, edit, give, inSearch, OPERATOR, versionOf } from './steps.ts';

const world = useWorld();

const premura = (...args: string[]) => commandLine(world.database.env)(...args);
const profileOf = ({ id }: { id: string }) => world.visitor.call('GET /professional-datas/:id', { params: { id } });
const categoryId = async (name: string) =>
  (await world.visitor.call('GET /categories')).find((category) => category.name === name)!._id;

test('the starter catalogue marks the health professions that have a register', async () => {
  const categories = await world.visitor.call('GET /categories');
  expect(categories.filter(({ isRegulated }) => isRegulated).map(({ name }) => name)).toEqual([
    'Assistenza infermieristica',
    'Fisioterapia',
    'Nutrizione',
    'Podologia',
    'Psicologia',
  ]);
});

test('a number is refused, corrected, approved and withdrawn, and the sandbox hides nobody meanwhile', async () => {
  const professional = await newProfessional(world, { form: { lastName: 'Verificanda' } });
  const { id, email } = professional;
  expect(await checkOf(professional)).toEqual({
    requiredBy: 'category',
    status: 'missing',
    given: null,
    reason: null,
    listedUntil: null,
    hidesProfile: false,
  });
  expect(await inSearch(world, professional)).toMatchObject({ isBookable: true, registration: null });
  expect((await refusal(give(professional, { area: 'XX', number: 'non lo so' }))).fields).toEqual({
    area: expect.stringContaining('provincia'),
    number: expect.stringContaining('solo il numero'),
  });

  const sent = await give(professional, { area: ' mi', number: 'n. 1.402' });
  expect(sent.registerCheck).toMatchObject({ status: 'pending', given: { area: 'Milano', number: '1402' } });
  expect(JSON.stringify(await profileOf(professional))).not.toContain('"1402"');
  const toOperator = await mailIn(world.url, world.app.settings.mail.operatorEmail, /da verificare/);
  expect(toOperator.html).toContain(`registrations show ${id}`);
  const [waiting] = await premura('registrations', 'list');
  expect(waiting).toMatchObject({ id, name: 'Prova Verificanda', number: '1402', sameNumber: [] });

  expect(await premura('registrations', 'refuse', email, waiting.version, ' ')).toHaveProperty('error');
  await premura('registrations', 'refuse', email, waiting.version, 'Il <1402> è di un altro', '--reason', 'riservato');
  expect(await checkOf(professional)).toMatchObject({ status: 'refused', reason: 'Il <1402> è di un altro' });
  await world.catchUp();
  const { html } = await mailIn(world.url, email, /Non abbiamo potuto/);
  expect(html).toContain('Il &#60;1402&#62; è di un altro');
  expect(html).not.toContain('riservato');
  // An edit that changes nothing checked does not send it back to the operator.
  expect((await edit(professional, { description: 'Nuova' })).registerCheck?.status).toBe('refused');

  await give(professional, { number: '1420' });
  expect((await premura('registrations', 'approve', email, waiting.version)).error).toContain('have changed');
  const { version } = await premura('registrations', 'show', email);
  expect(await premura('registrations', 'approve', email, version)).toMatchObject({ status: 'approved' });
  expect((await premura('registrations', 'approve', email, version)).error).toContain('already approved');
  const registration = { order: 'physiotherapists' as const, area: 'Milano', number: '1420' };
  expect((await mailIn(world.url, email, /verificata/)).html).toContain(
    `href="${(await profileOf(professional)).pageUrl}"`,
  );
  expect((await profileOf(professional)).registration).toEqual(registration);
  expect((await inSearch(world, professional))?.registration).toEqual(registration);
  expect(await premura('registrations', 'list')).toEqual([]);

  await premura('registrations', 'withdraw', email, 'Cancellata dall’albo');
  expect(await inSearch(world, professional)).toMatchObject({ isBookable: true, registration: null });
  expect((await give(professional, registration)).registerCheck).toMatchObject({ status: 'pending' });
  expect(await premura('registrations', 'show', email)).toMatchObject({ message: 'Cancellata dall’albo' });

  expect((await eventsOf(professional)).toSorted()).toEqual([
    'registerApproved',
    'registerRefused',
    'registerWithdrawn',
  ]);
  const log = await world.app.db
    .selectFrom('auditLog')
    .selectAll()
    .where('subject', '=', id)
    .orderBy('position')
    .execute();
  expect(log).toMatchObject([
    { command: 'registrations refuse', details: { version: waiting.version, reason: 'riservato' } },
    { command: 'registrations approve', details: { version } },
    { command: 'registrations withdraw', details: { message: 'Cancellata dall’albo' } },
  ]);
});

test('the badge goes with a change of name, category, title or number, and comes back when that is undone', async () => {
  const professional = await registerProfessional(world, { lastName: "D'Angelo" });
  const { number } = (await give(professional)).registerCheck!.given!;
  const seen = await versionOf(world, professional);
  await edit(professional, { lastName: 'Rossi' });
  expect(await versionOf(world, professional)).not.toBe(seen);
  await edit(professional, { lastName: "D'Angelo" });
  await approve(world, professional);

  const restore = { lastName: 'D’ANGELO', categoryId: professional.categoryId, profession: 'Fisioterapista sportivo' };
  for (const change of [
    { lastName: 'Rossi' },
    { categoryId: await categoryId('Psicologia') },
    { profession: 'Fisioterapista e fisiatra' },
  ]) {
    expect(await edit(professional, change)).toMatchObject({
      registration: null,
      registerCheck: { status: 'pending' },
    });
    expect((await edit(professional, restore)).registration).toMatchObject({ number });
  }
  expect((await give(professional)).registration).toBeNull();
  expect((await give(professional, { number })).registration).toMatchObject({ number });

  await world.catchUp();
  const mailbox = await (await fetch(`${world.url}/sandbox/mailbox`)).text();
  const before = mailbox.match(/da verificare/g)!.length;
  await edit(professional, { lastName: 'Bianchi' });
  await world.catchUp();
  expect((await (await fetch(`${world.url}/sandbox/mailbox`)).text()).match(/da verificare/g)).toHaveLength(before);
});

test('one entry is approved for one account, even at the same moment, and the operator sees who else gave it', async () => {
  const real = await registerProfessional(world, { lastName: 'Vera' });
  const [copy, namesake, elsewhere] = [
    await registerProfessional(world, { lastName: 'Copia' }),
    await registerProfessional(world, { lastName: 'Vera' }),
    await registerProfessional(world, { lastName: 'Altrove' }),
  ];
  await give(real, { area: 'Como', number: '777' });
  await give(copy, { area: 'CO', number: '0777' });
  const race = await Promise.allSettled([approve(world, real), approve(world, copy)]);
  expect(race.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);
  if (race[0].status === 'rejected') {
    await withdrawRegistration(world.app, OPERATOR, copy.id, 'Non è sua');
    await approve(world, real);
  }

  // Stepping away from an approval does not free the entry.
  await give(real, { number: '778' });
  await expect(approve(world, copy)).rejects.toThrow(real.id);
  await give(real, { area: 'Como', number: '777' });
  await give(namesake, { area: 'Lecco', number: '777' });
  await expect(approve(world, namesake)).rejects.toThrow(real.id);
  await give(elsewhere, { area: 'Bari', number: '777' });
  await approve(world, elsewhere);
  const { sameNumber } = await premura('registrations', 'show', copy.email);
  expect(sameNumber).toHaveLength(3);
  expect(sameNumber).toContainEqual({ id: real.id, name: 'Prova Vera', area: 'Como', status: 'approved' });
});

test('another category needs no check, unless the title is a reserved one, and cannot borrow tags', async () => {
  const form = { categoryId: await categoryId('Massaggi'), profession: 'Massaggiatore' };
  const professional = await registerProfessional(world, form);
  expect(await checkOf(professional)).toBeNull();
  expect(await refusalCode(give(professional))).toBe('registrationNotNeeded');
  const [tag] = await world.visitor.call('GET /tags', { query: { categoryId: await categoryId('Fisioterapia') } });
  expect((await refusal(edit(professional, { tagsIds: [tag!._id] }))).fields).toHaveProperty('tagsIds');

  const claiming = await edit(professional, { profession: 'Massaggiatore e fisioterapista' });
  expect(claiming.registerCheck).toMatchObject({ requiredBy: 'title', status: 'missing' });
  await give(professional);
  const queue = async () => (await premura('registrations', 'list')).map(({ id }: { id: string }) => id);
  expect(await queue()).toContain(professional.id);
  expect((await edit(professional, { profession: form.profession })).registerCheck).toBeNull();
  expect(await queue()).not.toContain(professional.id);
});

test('a withdrawal in live mode ends unpaid holds, and leaves paid appointments to be kept', async () => {
  const [professional, customer] = [await newProfessional(world), await newCustomer(world)];
  await give(professional);
  await approve(world, professional);
  const paid = await bookAndPay(customer, professional, at('09:00'));
  const unpaid = await hold(customer, professional, at('11:00'));

  // Only the sandbox can take a payment here, so this one decision is made as a live server makes it.
  const live = { ...world.app, settings: { ...world.app.settings, mode: 'live' as const } };
  await withdrawRegistration(live, OPERATOR, professional.id, 'Sospesa dall’ordine');
  await world.catchUp();
  expect(await freeStarts(world, professional)).toEqual([]);
  expect(await reread(customer, unpaid)).toMatchObject({ state: 'expired', cancellationReason: 'noLongerAvailable' });
  await world.setClock(at('09:00'));
  await scan(professional, paid);
  expect(await reread(customer, paid)).toMatchObject({ state: 'performed' });
});

test('the export holds the entry, and deleting the account erases it and frees the number', async () => {
  const [leaving, returning] = [await registerProfessional(world), await registerProfessional(world)];
  await give(leaving, { number: 'ZZ_4242' });
  await approve(world, leaving);
  expect(await leaving.api.call('GET /users/me/export')).toMatchObject({
    registration: { status: 'approved', details: { number: 'ZZ_4242' }, approvedAt: expect.any(String) },
  });

  await leaving.api.call('DELETE /users/me');
  for (const table of ['registerChecks', 'auditLog', 'mails', 'notifications'] as const)
    expect(JSON.stringify(await world.app.db.selectFrom(table).selectAll().execute())).not.toMatch(/ZZ_?4242/);
  await give(returning, { number: 'ZZ_4242' });
  expect(await approve(world, returning)).toMatchObject({ status: 'approved' });
});
