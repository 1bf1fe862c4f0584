import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { bookAndPay, bookDirect, cardPageOf, eventsOf, hold, of, pay, reread } from '#tests/support/bookings.ts';
import { tablesHolding } from '#tests/support/traces.ts';
import {
  type Customer,
  DUOMO,
  newCustomer,
  newProfessional,
  type Professional,
  unconfirmedCustomer,
} from '#tests/support/people.ts';
import { at, later, TUESDAY, WEDNESDAY } from '#tests/support/times.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();

const HOME = {
  mode: 'home',
  address: 'Via Segreta 3, Milano',
  coordinates: [9.187654, 45.461234],
  additionalInfo: 'Ernia',
} as const;
const PERSON = { firstName: 'Riservata', lastName: 'Nascosta', phoneNumber: '333 765 4321' };
const SECRETS = ['Riservata', 'Nascosta', 'Segreta', 'Ernia', '3337654321', '9.187654'];

const cancel = ({ api }: Customer, reservation: { _id: string }, body: object) =>
  api.call('POST /reservations/:id/cancellation', { ...of(reservation), body });

/** Every way in which a reservation reaches its professional. */
async function allThatIsShown({ api }: Professional, reservation: Awaited<ReturnType<typeof hold>>) {
  const feed = (await api.call('POST /users/me/calendar-feed')).url!;
  return JSON.stringify([
    await api.call('GET /reservations/:id', of(reservation)),
    await api.call('GET /performed-services/:id/reservation', { params: { id: reservation.performedServiceId } }),
    await api.call('GET /reservations'),
    await api.call('GET /agenda', { query: { firstDay: TUESDAY, lastDay: TUESDAY } }),
    await api.call('GET /sync'),
    await api.call('GET /users/me/export'),
    await api.call('GET /notifications'),
    await api.call('GET /clients'),
    await (await fetch(feed)).text(),
  ]);
}

const secretsIn = (shown: string, more: string[] = []) =>
  [...SECRETS, ...more].filter((secret) => shown.includes(secret));

describe('a reservation that was never confirmed', () => {
  it('shows its professional only that the time is held, while it runs and after it is abandoned', async () => {
    const [customer, professional] = [await newCustomer(world, PERSON), await newProfessional(world)];
    const held = await hold(customer, professional, at('10:00'), HOME);
    const byName = () => professional.api.call('GET /reservations', { query: { q: 'Nascosta' } });

    expect(await reread(professional, held)).toMatchObject({ state: 'held', from: held.from, buyerId: null });
    expect(secretsIn(await allThatIsShown(professional, held), [customer.userId])).toEqual([]);
    expect(await byName()).toEqual([]);
    expect(await reread(customer, held)).toMatchObject({ address: HOME.address, additionalInfo: 'Ernia' });

    await cancel(customer, held, { cancellationReason: 'other', cancellationNote: 'Ernia guarita' });
    expect(secretsIn(await allThatIsShown(professional, held), [customer.userId])).toEqual([]);

    const paid = await bookAndPay(customer, professional, at('10:00'), HOME);
    expect(secretsIn(await allThatIsShown(professional, paid))).toEqual(SECRETS);
    expect(await byName()).toMatchObject([{ _id: paid._id }]);
  });
});

it("gives each side the other's phone from confirmation until 7 days after the visit", async () => {
  const customer = await newCustomer(world, PERSON);
  const professional = await newProfessional(world, { form: { phoneNumber: '02 1234 5678' } });
  const held = await hold(customer, professional);
  const phones = async () => [
    (await reread(professional, held)).buyer.phoneNumber,
    (await reread(customer, held)).professional.phoneNumber,
  ];

  expect(await phones()).toEqual([null, null]);
  await pay(customer, held);
  expect(await phones()).toEqual(['+393337654321', '+390212345678']);
  await world.setClock(later(held.to, 7 * 24 * 60));
  expect(await phones()).toEqual(['+393337654321', '+390212345678']);
  await world.setClock(later(held.to, 7 * 24 * 60 + 1));
  expect(await phones()).toEqual([null, null]);
  expect(await allThatIsShown(professional, held)).not.toContain('3337654321');
});

it('tells Stripe the time of a visit only once the address that gets its receipt is confirmed', async () => {
  const professional = await newProfessional(world);
  const cardPage = async (customer: Customer, from: string) =>
    (await fetch(await cardPageOf(customer, await hold(customer, professional, from)))).text();
  expect(await cardPage(await newCustomer(world), at('09:00'))).toContain('9 febbraio');
  expect(await cardPage(await unconfirmedCustomer(world), at('12:00'))).not.toContain('9 febbraio');
});

describe('a customer whom the professional also books directly', () => {
  async function regular() {
    const [customer, professional] = [
      await newCustomer(world, { firstName: 'Abituale' }),
      await newProfessional(world),
    ];
    const online = await bookAndPay(customer, professional);
    const clientId = (await reread(professional, online)).clientId!;
    await professional.api.call('PUT /clients/:id', { params: { id: clientId }, body: { notes: 'Appunto privato' } });
    const direct = await bookDirect(professional, at('09:00', WEDNESDAY), { clientId, clientName: undefined });
    return { customer, professional, online, direct };
  }

  it('exports those bookings, the card and the photo itself, but not the private notes', async () => {
    const { customer } = await regular();
    const png = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } })
      .png()
      .toBuffer();
    await customer.api.call('POST /uploads', {
      file: new File([png], 'io.png'),
      body: { linkedEntity: { linkedEntityType: 'userProfilePic' } },
    });

    const data = await customer.api.call('GET /users/me/export');
    expect(data).toMatchObject({
      directBookings: [
        { from: at('09:00', WEDNESDAY), serviceName: 'Seduta', professionalName: 'Prova Professionista' },
      ],
      clientCards: [{ name: 'Abituale Cliente', hasPrivateNotes: true }],
    });
    expect(JSON.stringify(data)).not.toContain('Appunto privato');
    const [photo] = data.files as { content: string }[];
    expect((await sharp(await (await fetch(photo!.content)).bytes()).metadata()).width).toBeGreaterThan(0);
  });

  it('leaves the professional their own record on deleting the account, and they are told', async () => {
    const { customer, professional, online, direct } = await regular();
    await cancel(customer, online, { cancellationReason: 'bat' });
    await world.catchUp();
    await customer.api.call('DELETE /users/me');

    const [kept, anonymous] = [await reread(professional, direct), await reread(professional, online)];
    expect(kept).toMatchObject({ state: 'confirmed', buyer: { firstName: 'Abituale Cliente' } });
    expect(await professional.api.call('GET /clients')).toMatchObject([
      { _id: kept.clientId, notes: 'Appunto privato', hasAccount: false },
    ]);
    expect(anonymous).toMatchObject({ buyer: { firstName: 'Utente' }, cancellationReason: null });
    expect(anonymous.clientId).not.toBe(kept.clientId);
    expect((await eventsOf(professional)).at(-1)).toBe('customerLeft');
  });
});

it("erases a professional's shop address and words from their customers' appointments", async () => {
  const customer = await newCustomer(world);
  const professional = await newProfessional(world, {
    form: { startinAddress: 'Via Chiusa 9, Milano', coordinates: DUOMO },
  });
  const booked = await bookAndPay(customer, professional);
  await cancel(professional, booked, { cancellationReason: 'Parolemie' });
  await world.catchUp();
  expect(await tablesHolding(world, ['Via Chiusa', 'Parolemie'])).toContain('reservations');

  await professional.api.call('DELETE /users/me');
  expect(await tablesHolding(world, ['Via Chiusa', 'Parolemie'])).toEqual([]);
  expect(await reread(customer, booked)).toMatchObject({ total: 6000, professional: { isActive: false } });
});
