import { randomInt } from 'node:crypto';
import type { BodyOf } from '#contract/client.ts';
import { readRegistration } from '#server/features/operator/registration-list.ts';
import { approveRegistration } from '#server/features/operator/registrations.ts';
import { type Customer, DUOMO } from '#tests/support/people.ts';
import type { World } from '#tests/support/world.ts';

type Professional = Customer & { id: string };

export const OPERATOR = { name: 'prova' };

export const edit = ({ api }: Customer, body: BodyOf<'PUT /professionaldatas/me'>) =>
  api.call('PUT /professionaldatas/me', { body });

/** Unless told otherwise, a number that nobody else has. */
export function give({ api }: Customer, given: Partial<BodyOf<'PUT /professionaldatas/me/registration'>> = {}) {
  const body = { order: 'physiotherapists' as const, area: 'Milano', number: String(randomInt(1, 2 ** 47)), ...given };
  return api.call('PUT /professionaldatas/me/registration', { body });
}

export const checkOf = async ({ api }: Customer) => (await api.call('GET /professionaldatas/me')).registerCheck;

export const versionOf = async ({ app }: World, { id }: Professional) => (await readRegistration(app, id)).version!;

export const approve = async (world: World, professional: Professional) =>
  approveRegistration(world.app, OPERATOR, professional.id, await versionOf(world, professional));

export async function inSearch({ visitor }: World, { id }: { id: string }) {
  const query = { near: DUOMO.join(), limit: 100 };
  return (await visitor.call('GET /professional-datas/shops', { query })).find(({ _id }) => _id === id);
}
