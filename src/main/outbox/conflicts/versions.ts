import { isDeepStrictEqual } from 'node:util';
import type { Cause, Version } from '#contract/desktop/conflicts.ts';
import type { Client } from '#contract/models/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Bill } from '#contract/models/till.ts';
import { seenIn } from '#contract/desk/seen.ts';
import { formatAddress } from '#domain/client-details.ts';
import { fullName } from '#domain/wording.ts';
import type { Case } from './case.ts';
import { sameClientsIn } from './people.ts';
import {
  billIn,
  isBooking,
  laterDatesIn,
  minutesOf,
  myBill,
  myFile,
  myNote,
  myVisit,
  noteIn,
  subjectIn,
  visitIn,
} from './records.ts';

type Versions = Record<'mine' | 'theirs', Version>;

const ofVisit = (visit: Reservation | undefined): Version =>
  visit
    ? {
        state: visit.state,
        from: Date.parse(visit.from),
        duration: minutesOf(visit),
        client: fullName(visit.buyer),
        service: visit.materializedService.name,
        isSession: Boolean(visit.package),
        price: visit.total,
        address: visit.address,
        additionalInfo: visit.additionalInfo ?? '',
      }
    : {};

const ofBill = (bill: Bill | undefined): Version =>
  bill
    ? {
        client: bill.clientName,
        price: bill.price,
        payments: bill.payments.map(({ method, amount, paidAt }) => ({ method, amount, paidAt })),
        waived: bill.waived,
      }
    : {};

const ofClient = (client: Client): Version => ({
  name: client.name,
  phoneNumber: client.phoneNumber ?? '',
  email: client.email ?? '',
  birthDate: client.birthDate ?? '',
  fiscalCode: client.fiscalCode ?? '',
  billingAddress: client.billingAddress ? formatAddress(client.billingAddress) : '',
  objectsToTs: client.objectsToTs,
  notes: client.notes ?? '',
});

const only = (version: Version, facts: string[]): Version =>
  Object.fromEntries(Object.entries(version).filter(([fact]) => facts.includes(fact)));

/** The facts that both sides have, and in which they differ. */
function differences({ mine, theirs }: Versions, always: (keyof Version)[] = []): Versions {
  const facts = (Object.keys(mine) as (keyof Version)[]).filter(
    (fact) => fact in theirs && (always.includes(fact) || !isDeepStrictEqual(mine[fact], theirs[fact])),
  );
  return { mine: only(mine, facts), theirs: only(theirs, facts) };
}

function wholeVersions({ shop, entry }: Case): Versions {
  const { change } = entry;
  const { route, id = '', body, seen } = change;
  const client = myFile(entry)?.client;
  const written = Object.keys(body);
  if (isBooking(change)) return { mine: seen, theirs: seenIn(subjectIn(shop, entry), change) } as Versions;
  if (client && (route === 'POST /clients' || route === 'PUT /clients/:id')) {
    const other = shop.clients.get(id)?.client ?? sameClientsIn(shop, client)[0];
    const typed = route === 'POST /clients' ? written.filter((field) => client[field as keyof Client]) : written;
    return { mine: only(ofClient(client), typed), theirs: other ? ofClient(other) : {} };
  }
  if (route.includes(' /visit-notes/')) {
    const mine = route.startsWith('DELETE') ? { text: seen.text } : only(myNote(entry) ?? {}, written);
    return { mine, theirs: only(noteIn(shop, entry) ?? {}, ['day', 'text']) };
  }
  return {
    mine: { ...ofBill(myBill(entry)), ...ofVisit(myVisit(entry)?.reservation), laterDates: 0 },
    theirs: {
      ...ofBill(billIn(shop, entry)),
      ...ofVisit(visitIn(shop, entry)?.reservation),
      laterDates: laterDatesIn(shop, entry).length,
    },
  };
}

/** For these the reason says it all, unless something else has changed too. */
const SELF_EVIDENT: Cause[] = ['serverFault', 'scanRefused', 'cleared', 'noSession', 'serviceGone', 'clientGone'];

export function versionsOf(held: Case, cause: Cause): Versions {
  if (SELF_EVIDENT.includes(cause) && held.stale.length === 0) return { mine: {}, theirs: {} };
  // Two payments that look the same are just what the professional must see.
  return differences(wholeVersions(held), cause === 'moneyChanged' ? ['payments'] : []);
}
