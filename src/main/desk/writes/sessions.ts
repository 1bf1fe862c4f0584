import type { DirectBooking } from '#contract/endpoints/planning.ts';
import { Failure, granted } from '#contract/failure.ts';
import type { Package } from '#contract/models/package.ts';
import type { BilledPackage } from '#contract/models/sync.ts';
import { quoteOf } from '#domain/money.ts';
import { mayBecomeSession, placesIn, placesLeft, type WantedSessions } from '#domain/sessions.ts';
import { type Draft, held } from './draft.ts';
import { writeVisit } from './visit-record.ts';

/** As it stood before the change. */
export function findPackage({ shop }: Draft, isWanted: (sold: BilledPackage) => boolean): BilledPackage | undefined {
  for (const { packages } of shop.clients.values()) {
    const sold = packages.find(isWanted);
    if (sold) return sold;
  }
  return undefined;
}

export const packageWith = (draft: Draft, id: string): BilledPackage =>
  held(findPackage(draft, (sold) => sold.package._id === id));

/** For each new booking in turn, its package. There may be fewer than bookings. */
export function placesFor(
  draft: Draft,
  { packageId, drawsOnPackages }: DirectBooking,
  wanted: WantedSessions,
): Package[] {
  if (packageId) return granted(placesIn(packageWith(draft, packageId).package, wanted));
  const packages = held(draft.file(wanted.clientId)).packages.map((sold) => sold.package);
  return drawsOnPackages ? placesLeft(packages, wanted.serviceId) : [];
}

/** Its true number comes with the tally. */
export function makeSession(draft: Draft, id: string, { _id, sessions, returnedSessions }: Package): void {
  const { performedService, paysAtShop } = draft.visit(id).reservation;
  const session = { _id, number: 0, of: sessions - returnedSessions, ownPrice: performedService.price };
  writeVisit(draft, id, {
    package: { ...session, ...(paysAtShop && { cancelsFree: true }) },
    terms: quoteOf(0, 0),
    isSold: false,
    bill: { waived: 0 },
  });
}

/** Pays for a visit that is done, and is no session yet, with a session. */
export function drawWhenDone(draft: Draft, id: string, packageId: string): void {
  const { reservation, bill } = draft.visit(id);
  if (!mayBecomeSession(reservation)) throw new Failure('notAllowed');
  const sold = packageWith(draft, packageId).package;
  granted(placesIn(sold, { ...reservation, count: 1 }));
  if (held(bill).payments.length > 0) throw new Failure('visitHasPayments');
  makeSession(draft, id, sold);
  writeVisit(draft, id, { isDrawnWhenDone: true });
}

/** Gives the session back, and the visit its own price. */
export function releaseFromPackage(draft: Draft, id: string): void {
  const session = draft.visit(id).reservation.package;
  if (session)
    writeVisit(draft, id, { package: undefined, terms: quoteOf(session.ownPrice, 0), isDrawnWhenDone: false });
}
