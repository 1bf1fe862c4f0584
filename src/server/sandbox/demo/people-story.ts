import { fullName } from '#domain/wording.ts';
import { Dice } from './dice.ts';
import type { Cast } from './login-stories.ts';
import type { Visit } from './visits.ts';
import type { World } from './world.ts';

/** Makes a visit that the customer booked a relative's, who gets a record of their own. */
function giveToRelative({ rows }: World, dice: Dice, { row, customer }: Visit, firstName: string): void {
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
    .filter((visit) => visit.professional === professional)
    .toSorted((a, b) => a.from - b.from);
  const [first, second] = visits.filter((visit) => visit.customer === customer);
  if (first) giveToRelative(world, dice, first, 'Tommaso');
  if (second) giveToRelative(world, dice, second, 'Viola');

  const regular = visits.find((visit) => visit.customer !== customer)?.customer.user;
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
