import { expect, test } from 'vitest';
import type { BodyOf } from '#contract/client.ts';
import {
  addService,
  DUOMO,
  hours,
  newProfessional,
  type Professional,
  registerProfessional,
} from '#tests/support/people.ts';
import { refusal, useWorld } from '#tests/support/world.ts';

const world = useWorld();

const change = ({ api }: Pick<Professional, 'api'>, body: BodyOf<'PUT /professionaldatas/me'>) =>
  api.call('PUT /professionaldatas/me', { body });
const saveRules = ({ api, id }: Professional, body: BodyOf<'PUT /schedulations/:id'>) =>
  api.call('PUT /schedulations/:id', { params: { id }, body });
const fieldsRefused = async (call: Promise<unknown>) => (await refusal(call)).fields;

const TOWN = { startinAddress: 'Milano (MI)', coordinates: DUOMO };
const NO_STREET = { startinAddress: expect.stringContaining('via e numero civico') };
const NO_RANGE = { range: expect.stringContaining('0 km') };

test('a shop needs a street, at sign-up, on moving and on opening', async () => {
  expect(await fieldsRefused(registerProfessional(world, TOWN))).toEqual(NO_STREET);
  expect(await fieldsRefused(change(await registerProfessional(world), TOWN))).toEqual(NO_STREET);
  const travelling = await registerProfessional(world, { ...TOWN, doesServiceInStore: false });
  expect(await fieldsRefused(change(travelling, { doesServiceInStore: true }))).toEqual(NO_STREET);
});

test('home visits need a range, and a shop that sets it to 0 offers none', async () => {
  expect(await fieldsRefused(registerProfessional(world, { doesServiceInStore: false, range: 0 }))).toEqual(NO_RANGE);
  const shop = await registerProfessional(world);
  expect(await fieldsRefused(change(shop, { doesServiceAtHome: true, range: 0 }))).toEqual(NO_RANGE);
  expect(await change(shop, { range: 0 })).toMatchObject({ doesServiceAtHome: false, range: 0 });
  expect(await fieldsRefused(change(shop, { doesServiceAtHome: true }))).toEqual(NO_RANGE);
});

test('the notice must be shorter than the horizon, whichever of the two changes', async () => {
  const professional = await newProfessional(world, { schedule: { minNoticeMinutes: 7 * 24 * 60, horizonDays: 14 } });
  for (const rules of [{ horizonDays: 7 }, { minNoticeMinutes: 14 * 24 * 60 }])
    expect(await fieldsRefused(saveRules(professional, rules))).toEqual({
      minNoticeMinutes: expect.stringContaining('più breve'),
    });
});

test('new hours name the services that no longer fit', async () => {
  const professional = await newProfessional(world);
  await addService(professional, { name: 'Breve', duration: 30 });
  const tooLongUntil = async (closing: string) =>
    (await saveRules(professional, { days: hours('09:00', closing) })).tooLongServices.map(({ name }) => name);
  expect(await tooLongUntil('10:00')).toEqual([]);
  expect(await tooLongUntil('09:45')).toEqual(['Seduta']);
  expect((await tooLongUntil('09:15')).toSorted()).toEqual(['Breve', 'Seduta']);
});

test('what was stored against these rules opens, and holds up no other change', async () => {
  const professional = await newProfessional(world);
  const stored = { range: 0, minNoticeMinutes: 14 * 24 * 60, horizonDays: 7 };
  await world.app.db
    .updateTable('professionals')
    .set({ ...stored, address: TOWN.startinAddress })
    .where('id', '=', professional.id)
    .execute();

  const whole = { ...TOWN, description: '', doesServiceInStore: true, doesServiceAtHome: true, range: 0 };
  expect(await change(professional, { ...whole, profession: 'Osteopata' })).toMatchObject({ profession: 'Osteopata' });
  expect(await saveRules(professional, { ...stored, cooldownPeriod: 30 })).toMatchObject({ cooldownPeriod: 30 });
});

test('a description left out at sign-up blocks no move, and a written one cannot be emptied', async () => {
  const professional = await registerProfessional(world);
  const moved = { startinAddress: 'Via Dante 3, Milano', coordinates: DUOMO, description: '' };
  expect(await change(professional, moved)).toMatchObject(moved);
  await change(professional, { description: 'Curo schiene' });
  expect(await fieldsRefused(change(professional, { description: ' ' }))).toEqual({
    description: 'Campo obbligatorio',
  });
});
