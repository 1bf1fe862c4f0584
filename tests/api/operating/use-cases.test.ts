import { expect, test } from 'vitest';
import { messageOf } from '#server/cli/command.ts';
import { listAudit } from '#server/features/operator/audit.ts';
import { addCategory, editCategory, listTags } from '#server/features/operator/catalogue.ts';
import { editCommission, setCommissionActive } from '#server/features/operator/commissions.ts';
import { addCoupon, listCoupons, removeCoupon } from '#server/features/operator/coupons.ts';
import { findAccounts } from '#server/features/operator/find-accounts.ts';
import { Refusal, type RefusalCode } from '#server/features/operator/refusal.ts';
import { listLeads } from '#server/features/operator/requests.ts';
import { suspendAccount } from '#server/features/operator/suspension.ts';
import { newCustomer } from '#tests/support/people.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();
const operator = { name: 'giulia' };
const NOTHING = 'f'.repeat(24);

test('a use case called with no command line cleans its input and writes its own audit entry', async () => {
  const { email } = await newCustomer(world);
  const input = { account: email.toUpperCase(), percent: 10, code: ' Ben   tornata ' };
  const { id, userId } = await addCoupon(world.app, { ...operator, reason: 'a  late\nrefund' }, input);

  expect((await listAudit(world.app, { subject: id })).items).toEqual([
    {
      at: expect.any(Date),
      operator: 'giulia',
      command: 'coupons add',
      subject: id,
      details: { code: 'Ben tornata', percent: 10, userId, reason: 'a late refund' },
    },
  ]);
});

test('a change whose reason is refused is not made', async () => {
  const { email: account } = await newCustomer(world);
  await expect(addCoupon(world.app, { ...operator, reason: ' ' }, { account, percent: 10 })).rejects.toThrow('reason');
  expect(await listCoupons(world.app, { account })).toEqual({ items: [], total: 0 });
});

test('accounts are found whatever the accents and apostrophes', async () => {
  const { email } = await newCustomer(world, { firstName: 'Zoë', lastName: 'D’Alì' });
  for (const text of ["zoe d'ali", 'D’ALÌ Zoë'])
    expect((await findAccounts(world.app, { text })).items).toMatchObject([{ email }]);
});

// prettier-ignore
test.each<[RefusalCode, string, string, () => Promise<unknown>]>([
  ['accountNotFound', 'There is no account nobody.', ' "premura accounts find" searches by name.', () => suspendAccount(world.app, operator, 'nobody')],
  ['categoryNotFound', 'There is no category Maghi.', ' "premura categories list" shows them.', () => listTags(world.app, 'Maghi')],
  ['nothingToChange', 'Say what to change.', ' Add --help to see how.', () => editCommission(world.app, operator, 'default', {})],
  ['notFound', `There is no coupon ${NOTHING}.`, '', () => removeCoupon(world.app, operator, NOTHING)],
  ['defaultCommission', 'The default commission cannot be disabled.', '', () => setCommissionActive(world.app, operator, 'default', false)],
  ['invalid', 'percent: The minimum is 0.', '', () => editCommission(world.app, operator, 'default', { percent: -1 })],
  ['invalid', 'percent: Enter a whole number.', '', () => editCommission(world.app, operator, 'default', { percent: 7.5 })],
  ['invalid', 'limit: The minimum is 1.', '', () => listLeads(world.app, { limit: 0 })],
  ['invalid', 'name: Required field.', '', () => addCategory(world.app, operator, { name: ' ' })],
  ['invalid', 'english: Required field.', '', () => editCategory(world.app, operator, 'Maghi', { english: '' })],
])('%s: "%s" names no command, and the terminal adds how to go on', async (code, message, hint, attempt) => {
  const refusal = await attempt().catch((error: unknown) => error);
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal).toMatchObject({ code, message });
  expect(messageOf(refusal)).toBe(message + hint);
});
