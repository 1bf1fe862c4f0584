import { randomUUID } from 'node:crypto';
import type { BodyOf } from '#contract/client.ts';
import type { Role } from '#contract/endpoint.ts';
import { type ScheduleEntry, WEEK_DAYS } from '#domain/schedule.ts';
import { newId } from '#server/db/ids.ts';
import { openSession } from '#server/features/accounts/sessions.ts';
import { mailIn } from './mailbox.ts';
import { submitHostedPage } from './stripe-control.ts';
import type { World } from './world.ts';

export const PASSWORD = 'Premura.2027';
export const DUOMO: [number, number] = [9.19, 45.4642];

export const newEmail = () => `${randomUUID()}@example.com`;

export const customerForm = () => ({
  firstName: 'Prova',
  lastName: 'Cliente',
  email: newEmail(),
  password: PASSWORD,
  repeatPassword: PASSWORD,
  privacyPolicyAccepted: true,
});

export const professionalForm = (categoryId: string) => ({
  ...customerForm(),
  lastName: 'Professionista',
  termsAndConditionsAccepted: true,
  termsOfMembershipAccepted: true,
  profession: 'Fisioterapista',
  categoryId,
  startinAddress: 'Via Torino 1, 20123 Milano',
  coordinates: DUOMO,
  doesServiceInStore: true,
  hasVatNumber: false,
  fiscalCode: 'RSSMRA80A01F205X',
});

export async function logIn(world: World, role: Role, email: string, password = PASSWORD) {
  const { token, user } = await world.visitor.call('POST /auth/:role', {
    params: { role },
    basic: { email, password },
  });
  return { token, userId: user._id, email: user.email, api: world.apiWith(token) };
}

export type Customer = Awaited<ReturnType<typeof logIn>>;

/** A server in another process has no `app` here: the code is then read in its mailbox, if it has one. */
export async function markConfirmed({ app }: Partial<World>, { api, userId, email }: Customer) {
  if (app) {
    await app.db.updateTable('users').set({ emailConfirmedAt: new Date() }).where('id', '=', userId).execute();
    return;
  }
  const mailboxUrl = (await api.call('GET /config')).sandbox?.mailboxUrl;
  if (!mailboxUrl) return;
  const { code } = await mailIn(mailboxUrl, email);
  await api.call('PUT /users/me/email/confirmation', { body: { code } });
}

/** As registration leaves them: the address is not confirmed. */
export async function unconfirmedCustomer(world: World, form: Partial<BodyOf<'POST /auth/register/user'>> = {}) {
  const { email } = await world.visitor.call('POST /auth/register/user', { body: { ...customerForm(), ...form } });
  return logIn(world, 'user', email);
}

export async function newCustomer(world: World, form: Partial<BodyOf<'POST /auth/register/user'>> = {}) {
  const customer = await unconfirmedCustomer(world, form);
  await markConfirmed(world, customer);
  return customer;
}

/** Written straight to the database: hashing hundreds of passwords would take most of a test's time. */
export async function manyCustomers(world: World, count: number): Promise<Customer[]> {
  const users = Array.from({ length: count }, () => ({
    id: newId(),
    role: 'user' as const,
    email: newEmail(),
    emailConfirmedAt: new Date(),
    passwordHash: '',
    firstName: 'Prova',
    lastName: 'Cliente',
    createdAt: new Date(),
  }));
  await world.app.db.insertInto('users').values(users).execute();
  return Promise.all(
    users.map(async ({ id, email }) => {
      const token = await openSession(world.app.db, id);
      return { token, userId: id, email, api: world.apiWith(token) };
    }),
  );
}

/** Every day of the week: one window, or a morning and an afternoon. */
export function hours(from: string, to: string, afternoonFrom?: string, afternoonTo?: string): ScheduleEntry[] {
  const weekDays = [...WEEK_DAYS];
  if (afternoonFrom && afternoonTo) return [{ weekDays, morningFrom: from, morningTo: to, afternoonFrom, afternoonTo }];
  const noon = [from, '13:00', to].toSorted()[1] ?? '';
  return [{ weekDays, morningFrom: from, morningTo: noon, afternoonFrom: noon, afternoonTo: to }];
}

/** Just registered: no hours, services or payments. */
export async function registerProfessional(
  world: World,
  form: Partial<BodyOf<'POST /auth/register/professional'>> = {},
) {
  const category = (await world.visitor.call('GET /categories')).find(({ name }) => name === 'Fisioterapia');
  const body = { ...professionalForm(category?._id ?? ''), ...form };
  const { email } = await world.visitor.call('POST /auth/register/professional', { body });
  const login = await logIn(world, 'professional', email);
  await markConfirmed(world, login);
  return { ...login, id: (await login.api.call('GET /professionaldatas/me'))._id, categoryId: body.categoryId };
}

type Registered = Awaited<ReturnType<typeof registerProfessional>>;

export async function addService(professional: Registered, service: Partial<BodyOf<'POST /services'>> = {}) {
  const [commission] = await professional.api.call('GET /commissions', {
    query: { categoryId: professional.categoryId },
  });
  const usual = { name: 'Seduta', description: 'Una seduta di prova', price: 6000, duration: 60 };
  return professional.api.call('POST /services', {
    body: { ...usual, commissionId: commission?._id ?? '', ...service },
  });
}

async function enablePayments({ api, userId }: Registered) {
  await submitHostedPage((await api.call('POST /users/:userId/payments/activate', { params: { userId } })).url);
}

interface Practice {
  form?: Parameters<typeof registerProfessional>[1];
  schedule?: BodyOf<'PUT /schedulations/:id'>;
  service?: Parameters<typeof addService>[1];
}

/** Bookable by the Duomo and at home within 10 km, 09:00–13:00 daily, cooldown 15: 60 minutes at €60.00, 15% commission. */
export async function newProfessional(world: World, { form, schedule, service }: Practice = {}) {
  const professional = await registerProfessional(world, form);
  const body = { days: hours('09:00', '13:00'), ...schedule };
  await professional.api.call('PUT /schedulations/:id', { params: { id: professional.id }, body });
  const { _id: serviceId } = await addService(professional, service);
  await enablePayments(professional);
  return { ...professional, serviceId };
}

export type Professional = Awaited<ReturnType<typeof newProfessional>>;

export async function giveCoupon({ app }: World, { userId }: Customer, value = 10) {
  const id = newId();
  await app.db.insertInto('coupons').values({ id, userId, value, code: 'PROVA' }).execute();
  return id;
}
