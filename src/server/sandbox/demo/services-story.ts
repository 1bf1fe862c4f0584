import { addDays } from '#domain/calendar.ts';
import { dayOf } from '#domain/time.ts';
import { Dice, nth } from './dice.ts';
import type { Cast } from './login-stories.ts';
import type { Professional, Service } from './professionals.ts';
import { bookDirectly, freeSlot } from './visits.ts';
import type { New, World } from './world.ts';

const CHECK_UP_IN_DAYS = 9;

type Offer = Omit<New<'services'>, 'id' | 'professionalId' | 'commissionId'>;

function addService({ dice, rows }: World, { id: professionalId, services }: Professional, offer: Offer): Service {
  const { commissionId, commission } = nth(services, 0);
  const row = { ...offer, id: dice.id(), professionalId, commissionId, isHealthCare: true };
  rows.services.push(row);
  return { ...row, commission };
}

/** Sessions of 50 minutes that start on the hour, with ten minutes between them. */
function keepFiftyMinuteHours({ rows }: World, { id, row }: Professional): void {
  row.cooldownPeriod = 10;
  row.startInterval = 60;
  for (const service of rows.services)
    if (service.professionalId === id && service.duration === 60) service.duration = 50;
}

/**
 * A service of each kind for the demo professional. Those on sale are neither the cheapest nor the shortest, so search
 * shows what the other stories left.
 */
export function tellServicesStory(shared: World, { professional }: Cast, psychologist: Professional): void {
  const world = { ...shared, dice: new Dice('services') };
  const price = Math.max(...professional.services.map((service) => service.price));
  addService(world, professional, {
    name: 'Linfodrenaggio manuale',
    description: 'Per gonfiori dopo un trauma o un intervento. A domicilio porto io il lettino.',
    duration: 50,
    price: price + 500,
    homePrice: price + 3000,
  });
  addService(world, professional, {
    name: 'Analisi della corsa',
    description: 'Riprese sul tapis roulant, test di forza e un programma di quattro settimane.',
    duration: 80,
    price: price + 1500,
    modes: ['store'],
  });
  addService(world, professional, {
    name: 'Prevenzione delle cadute',
    description: 'Esercizi di equilibrio e un giro della casa per togliere gli ostacoli.',
    duration: 60,
    price: price + 2000,
    modes: ['home'],
  });
  const checkUp = addService(world, professional, {
    name: 'Controllo breve',
    description: 'Per chi è già in cura: rivediamo gli esercizi o rifacciamo il bendaggio.',
    duration: 20,
    price: 2000,
    modes: ['store'],
    isBookableOnline: false,
  });
  bookDirectly(
    world,
    freeSlot(world, professional, addDays(dayOf(world.now), CHECK_UP_IN_DAYS), checkUp),
    'Luisa Tosi',
  );
  keepFiftyMinuteHours(world, psychologist);
}
