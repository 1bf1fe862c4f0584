import { fullName } from '#domain/wording.ts';
import { Dice } from './dice.ts';
import type { Cast } from './login-stories.ts';
import type { Person } from './people.ts';
import type { New, World } from './world.ts';

/** Makes a visit that the customer booked a relative's, who gets a record of their own. */
function giveToRelative(
  { rows }: World,
  dice: Dice,
  row: New<'reservations'>,
  customer: Person,
  firstName: string,
): void {
  const { professionalId } = row;
  const relative = { id: dice.id(), userId: customer.user.id, firstName, lastName: customer.user.lastName };
  const client = { id: dice.id(), professionalId, name: fullName(relative) };
  rows.relatives.push(relative);
  rows.clients.push(client);
  rows.relativeClients.push({ relativeId: relative.id, professionalId, clientId: client.id });
  Object.assign(row, { relativeId: relative.id, clientId: client.id });
  for (const order of rows.orders)
    if (order.reservationId === row.id) Object.assign(order, { clientId: client.id, clientName: client.name });
}

/** The demo customer books for two children, and the demo professional has two pairs of records to look at. */
export function tellPeopleStory(world: World, { customer, professional }: Cast): void {
  const dice = new Dice('people');
  const professionalId = professional.id;
  const visits = world.visits
    .map(({ row }) => row)
    .filter((row) => row.professionalId === professionalId)
    .toSorted((a, b) => a.startsAt.getTime() - b.startsAt.getTime());
  const [first, second] = visits.filter(({ buyerId }) => buyerId === customer.user.id);
  if (first) giveToRelative(world, dice, first, customer, 'Tommaso');
  if (second) giveToRelative(world, dice, second, customer, 'Viola');

  const regularId = visits.find(({ buyerId }) => buyerId !== customer.user.id)?.buyerId;
  const regular = world.rows.users.find(({ id }) => id === regularId);
  const duplicates = [
    { name: 'Ornella De Santis', phoneNumber: '+390200009001', notes: 'Ginocchio sinistro, operata nel 2019.' },
    { name: 'Ornella Desantis', phoneNumber: '+390200009001', birthDate: '1961-06-21' },
    ...(regular
      ? [
          {
            name: `${regular.lastName} ${regular.firstName}`,
            phoneNumber: '+390200009002',
            notes: 'Dalla vecchia rubrica.',
          },
        ]
      : []),
  ];
  for (const client of duplicates) world.rows.clients.push({ id: dice.id(), professionalId, ...client });
}
