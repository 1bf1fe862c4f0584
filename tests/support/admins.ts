import { addAdmin } from '#server/features/operator/admins.ts';
import { newEmail, PASSWORD } from './people.ts';
import { appCode } from './second-factor.ts';
import type { World } from './world.ts';

export const tokenOfLink = ({ link }: { link: string }) => link.split('/').at(-1)!;

/** Made, and not yet enrolled. */
export async function inviteAdmin({ app }: World, firstName = 'Prova') {
  const invitation = await addAdmin(app, { name: 'test' }, { email: newEmail(), firstName, lastName: 'Admin' });
  return { ...invitation, token: tokenOfLink(invitation) };
}

/** Spends the present code. The next one, `appCode(key, 1)`, works at once. */
export async function enrol(world: World, link: string, password = PASSWORD) {
  const { key } = await world.visitor.call('POST /backoffice/enrolment', { body: { token: link } });
  const body = { token: link, password, code: appCode(key) };
  const { token, user, recoveryCodes } = await world.visitor.call('PUT /backoffice/enrolment', { body });
  return { token, userId: user._id, email: user.email, key, recoveryCodes, api: world.apiWith(token) };
}

export const newAdmin = async (world: World, firstName?: string) =>
  enrol(world, (await inviteAdmin(world, firstName)).token);

export type Admin = Awaited<ReturnType<typeof newAdmin>>;
