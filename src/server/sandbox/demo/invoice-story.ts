import { splitAddress } from '#domain/address-line.ts';
import { addDays } from '#domain/calendar.ts';
import { codeStartOf } from '#domain/invoices/code-holder.ts';
import { paidOn } from '#domain/invoices/document.ts';
import { type BillingDetails, combinedDetails } from '#domain/invoices/parties.ts';
import { quoteOf } from '#domain/money.ts';
import { isProblem } from '#domain/problems.ts';
import { readFiscalCode } from '#domain/tax-codes.ts';
import { type Day, dayOf, instantOf } from '#domain/time.ts';
import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { withCredits } from '#server/features/invoices/credit.ts';
import { issueInvoices } from '#server/features/invoices/issue.ts';
import { saveProfile } from '#server/features/invoices/profile.ts';
import { readSale, type Sale, salesPaidIn } from '#server/features/invoices/sales.ts';
import { readIssuer } from '#server/features/invoices/seller.ts';
import { found } from '#server/failure.ts';
import { readSettings } from '#server/settings.ts';
import type { Tx } from '#server/transaction.ts';
import { order, takeAtTill } from './books.ts';
import { MILANO } from './content/cities.ts';
import { Dice, nth } from './dice.ts';
import type { Cast } from './login-stories.ts';
import { freeSlot, reserve } from './visits.ts';
import type { World } from './world.ts';

const SET_UP_DAYS_AGO = 10;
const INVOICED_UNTIL_DAYS_AGO = 2;
const LACKS_DETAILS_EVERY = 12;
const RUNNER = 'Marta Galimberti';

/** No place has the code Z999, so it is nobody's. */
export function inventedFiscalCode(name: string): string {
  const [firstName = '', ...surname] = name.split(' ');
  const start = `${codeStartOf([firstName], surname)}85D52Z999`;
  const codes = Array.from({ length: 26 }, (_, letter) => start + String.fromCodePoint(65 + letter));
  return found(codes.find((code) => !isProblem(readFiscalCode(code))));
}

function inventedDetails(name: string, index: number): BillingDetails {
  const [street, postalCode] = nth(MILANO.streets, index);
  const billingAddress = { street: `${street} ${index + 3}`, postalCode, city: MILANO.name, province: MILANO.province };
  return { fiscalCode: inventedFiscalCode(name), billingAddress, objectsToTs: false };
}

/** A running analysis is no health care, so its invoice is for SdI. */
export function tellRunnerStory(shared: World, { professional }: Cast): void {
  const world = { ...shared, dice: new Dice('invoices') };
  const { id: professionalId, services } = professional;
  const row = found(
    world.rows.services.find((each) => each.professionalId === professionalId && each.name === 'Analisi della corsa'),
  );
  row.isHealthCare = false;
  const service = { ...nth(services, 0), ...row };
  const slot = freeSlot(world, professional, addDays(dayOf(world.now), -7), service);
  const [clientId, paidAt] = [world.dice.id(), new Date(slot.to)];
  world.rows.clients.push({ id: clientId, professionalId, name: RUNNER });
  const visit = reserve(world, slot, { origin: 'direct', clientId, state: 'performed', performedAt: paidAt });
  const sold = order(world, visit, { clientId, clientName: RUNNER, terms: quoteOf(service.price, 0), paidAt });
  takeAtTill(world, sold, { method: 'pos', amount: service.price, paidAt, cameWithDone: true });
}

/** Most of those who have paid lately have their details on their card. */
async function fillCards(db: Db, sales: Sale[], customerId: string): Promise<Map<string, BillingDetails>> {
  const details = new Map<string, BillingDetails>();
  for (const [index, { clientId, userId, buyer, refunded }] of sales.entries()) {
    const isNeeded = userId === customerId || refunded > 0 || buyer.name === RUNNER;
    if (details.has(clientId) || (!isNeeded && index % LACKS_DETAILS_EVERY === 0)) continue;
    const invented = combinedDetails(buyer, inventedDetails(buyer.name, index));
    details.set(clientId, invented);
    const card = { fiscalCode: invented.fiscalCode, billingAddress: JSON.stringify(invented.billingAddress) };
    // The demo customer is left to give theirs, so that checkout has something to ask.
    if (userId !== customerId) await db.updateTable('clients').set(card).where('id', '=', clientId).execute();
  }
  return details;
}

/** The demo professional began to invoice here some days ago. The real code issues them, once the world is saved. */
export async function issueDemoInvoices(db: Db, { now }: World, { customer, professional }: Cast): Promise<void> {
  const { id, name, address } = professional;
  const today = dayOf(now);
  const since = addDays(today, -SET_UP_DAYS_AGO);
  const settings = readSettings({});
  function on(day: Day): Tx {
    const at = Math.min(now, instantOf(day, 20 * 60));
    return { db, settings, now: at, madeAt: at, newId, enqueue: async () => {} };
  }
  const seller = { fiscalCode: inventedFiscalCode(name), billingAddress: found(splitAddress(address)) };
  await saveProfile(on(since), id, { regime: 'forfettario', fund: 'inps', series: 'P', ...seller });
  const issuer = found(await readIssuer(db, id));

  const dayOfSale = ({ payments }: Sale): Day => paidOn({ payments, date: today });
  const isCustomers = ({ userId, visit }: Sale): boolean => userId === customer.user.id && visit?.state === 'performed';
  const isRefunded = ({ refunded, visit }: Sale): boolean => refunded > 0 && visit !== null && visit.day >= since;
  const sales = (await salesPaidIn(db, id, { firstDay: addDays(today, -60), lastDay: today }))
    .filter((sale) => dayOfSale(sale) >= since || isCustomers(sale) || isRefunded(sale))
    .toSorted((a, b) => dayOfSale(a).localeCompare(dayOfSale(b)));
  const details = await fillCards(db, sales, customer.user.id);

  const credited: string[] = [];
  for (const sale of sales) {
    const [day, known] = [dayOfSale(sale), details.get(sale.clientId)];
    const isOld = day <= addDays(today, -INVOICED_UNTIL_DAYS_AGO);
    if (!known || !(isOld || isCustomers(sale) || isRefunded(sale) || !sale.isHealthCare)) continue;
    // With no account named, nobody is told.
    const quiet = { ...sale, userId: null, buyer: { ...sale.buyer, ...known } };
    await issueInvoices(on(day > since ? day : since), issuer, quiet, { payments: sale.payments });
    if (sale.refunded > 0) credited.push(sale.id);
  }
  for (const saleId of credited) await withCredits(on(today), { ...(await readSale(db, id, saleId)), userId: null });
}
