import { wordsOf } from '#domain/fold.ts';
import type { Coordinates } from '#domain/geo.ts';
import { DAY } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import type { City, Street } from './content/cities.ts';
import { FEMALE_NAMES, MALE_NAMES, SURNAMES } from './content/words.ts';
import type { New, World } from './world.ts';

export interface Identity {
  firstName: string;
  lastName: string;
  email: string;
}

export interface Person {
  user: New<'users'>;
  name: string;
  address: string;
  coordinates: Coordinates;
}

/** Longer ago than any visit in the demo. */
const JOINED_DAYS_AGO = 400;

function newIdentity(world: World): Identity {
  const { dice, rows } = world;
  const firstName = dice.pick(dice.percent(58) ? FEMALE_NAMES : MALE_NAMES);
  const lastName = dice.pick(SURNAMES);
  const isTaken = rows.users.some((user) => user.firstName === firstName && user.lastName === lastName);
  const email = `${firstName.toLowerCase()}.${wordsOf(lastName).join('')}@example.com`;
  return isTaken ? newIdentity(world) : { firstName, lastName, email };
}

export function addPerson(
  world: World,
  role: 'user' | 'professional',
  city: City,
  [street, postalCode, [lng, lat]]: Street,
  identity: Identity = newIdentity(world),
): Person {
  const { dice, now } = world;
  const createdAt = new Date(now - JOINED_DAYS_AGO * DAY);
  const accepted = { accepted: true, at: createdAt.toISOString() };
  const terms = role === 'professional' && {
    termsAndConditionsAccepted: accepted,
    termsOfMembershipAccepted: accepted,
  };
  const address = `${street} ${dice.between(1, 60)}, ${postalCode} ${city.name} (${city.province})`;
  const user = {
    id: dice.id(),
    role,
    ...identity,
    emailConfirmedAt: createdAt,
    passwordHash: world.passwordHash,
    address: role === 'user' ? address : null,
    consents: JSON.stringify({ privacyPolicyAccepted: accepted, ...terms }),
    createdAt,
  };
  world.rows.users.push(user);
  // Up to about 100 metres, so that neighbours do not share one pin on the map.
  const nearby = (degrees: number): number => (Math.round(degrees * 1e5) + dice.between(-90, 90)) / 1e5;
  return { user, name: fullName(user), address, coordinates: [nearby(lng), nearby(lat)] };
}
