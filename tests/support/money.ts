import { bookAndPay, paymentsFor } from './bookings.ts';
import { newCustomer, newProfessional, type Professional } from './people.ts';
import { at } from './times.ts';
import type { World } from './world.ts';

/** €60 at 15%, paid for Tuesday, with the ways to look at its money. Each look first waits for the jobs. */
export async function paidVisit(world: World, from = at('10:00'), known?: Professional) {
  const [customer, professional] = [await newCustomer(world), known ?? (await newProfessional(world))];
  const reservation = await bookAndPay(customer, professional, from);
  const atStripe = async () => {
    await world.catchUp();
    return (await paymentsFor(world, reservation))[0]!;
  };
  const balance = async () => {
    await world.catchUp();
    const { held, transferred, owed } = await professional.api.call('GET /balance');
    return [held, transferred, owed];
  };
  const { paymentIntentId } = (await paymentsFor(world, reservation))[0]!;
  const accountId = await accountOf(world, professional);
  return { customer, professional, reservation, id: reservation._id, paymentIntentId, accountId, atStripe, balance };
}

export async function accountOf({ app }: World, { id }: Professional) {
  const own = app.db.selectFrom('professionals').select('stripeAccountId').where('id', '=', id);
  return (await own.executeTakeFirstOrThrow()).stripeAccountId!;
}
