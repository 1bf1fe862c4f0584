import { addDays } from '#domain/calendar.ts';
import type { OwnBy } from '#domain/own-clients.ts';
import { DAY, dayOf } from '#domain/time.ts';
import { MILANO } from './content/cities.ts';
import { nth } from './dice.ts';
import type { Cast } from './login-stories.ts';
import { addPerson, type Person } from './people.ts';
import type { Professional } from './professionals.ts';
import { bookAndPay, bookDirectly, freeSlot, newVisitCodes, perform, type Slot } from './visits.ts';
import type { World } from './world.ts';

/** A new installation's. */
const OWN_COMMISSION = 3;

interface OwnClient {
  person: Person;
  professional: Professional;
  ownBy: OwnBy;
}

function ownClient(world: World, person: Person, professional: Professional, ownBy: OwnBy): OwnClient {
  professional.row.allowsPayAtShop = true;
  world.rows.clientStandings.push({ userId: person.user.id, professionalId: professional.id, ownBy });
  return { person, professional, ownBy };
}

const slotIn = (world: World, { professional }: OwnClient, days: number): Slot =>
  freeSlot(world, professional, addDays(dayOf(world.now), days));

/** One in the past was missed. */
function bookAtShop(world: World, client: OwnClient, days: number): void {
  const { person, professional, ownBy } = client;
  const slot = slotIn(world, client, days);
  const buyerId = person.user.id;
  bookDirectly(world, slot, person.name, {
    ...newVisitCodes(world),
    origin: 'marketplace',
    paysAtShop: true,
    buyerId,
    ownBy,
    ...(days < 0 && {
      state: 'noShow',
      performedAt: null,
      noShowAt: new Date(slot.to),
      remindedAt: new Date(slot.from - DAY),
    }),
  });
  const record = world.rows.clients.find(({ id }) => id === professional.clientIds.get(person.name));
  if (record) record.userId = buyerId;
}

/** Two own clients of the demo professional; and the demo customer, who scanned the poster of `neighbour`. */
export function tellOwnClientsStory(world: World, { customer, professional }: Cast, neighbour: Professional): void {
  const newcomer = (index: number): Person => addPerson(world, 'user', MILANO, nth(MILANO.streets, index));

  const regular = ownClient(world, newcomer(0), professional, 'list');
  const past = slotIn(world, regular, -12);
  const atOwnRate = { ...past, service: { ...past.service, commission: OWN_COMMISSION } };
  perform(bookAndPay(world, atOwnRate, regular.person)).row.ownBy = regular.ownBy;
  bookAtShop(world, regular, 3);

  bookAtShop(world, ownClient(world, newcomer(1), professional, 'link'), -9);
  bookAtShop(world, ownClient(world, customer, neighbour, 'link'), 19);
  customer.user.favouriteIds = [neighbour.id, ...(customer.user.favouriteIds ?? [])];
}
