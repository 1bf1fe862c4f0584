import { addDays } from '#domain/calendar.ts';
import { type Day, instantOf } from '#domain/time.ts';
import { addService, hours, registerProfessional } from '#tests/support/people.ts';
import { clientsOf } from '#tests/support/processes.ts';
import type { World } from '#tests/support/world.ts';

const CLIENTS = 20_000;
/** 5,000 reservations. */
const [SERIES, WEEKS] = [200, 25];

const FIRST_NAMES = 'Maria Anna Giulia Niccolò Luca Marco Élena Sofia Giuseppe Chiara Paolo'.split(' ');
const LAST_NAMES = 'Rossi,Bianchi,De Luca,D’Angelo,Ferrari,Esposito,Romano,Colombo,Ricci,Greco,Bruno,Gallo,Conti'.split(
  ',',
);

function clientRow(index: number) {
  const name = [FIRST_NAMES[index % 11], LAST_NAMES[index % 13], LAST_NAMES[Math.floor(index / 143) % 13]].join(' ');
  const phone = `${index % 2 ? 333 : 347}${String(index).padStart(7, '0')}`;
  return [name, phone, `cliente${index}@example.com`, index % 4 ? '' : 'Preferisce il mattino'].join(',');
}

/** Another `first` gives other people. */
export function clientsCsv(count: number, first = 0) {
  const rows = Array.from({ length: count }, (_, index) => clientRow(first + index));
  return new File([['Nome,Telefono,Email,Note', ...rows].join('\n')], 'clienti.csv');
}

/** A new professional with many clients and a full agenda from `firstDay` on, all made through the API. */
export async function fillShop(url: string, firstDay: Day) {
  // Registering needs only a server's address.
  const professional = await registerProfessional(clientsOf(url) as World);
  const { api, id } = professional;
  await api.call('PUT /schedulations/:id', { params: { id }, body: { days: hours('07:00', '21:30') } });
  const { _id: serviceId } = await addService(professional, { duration: 30 });

  const file = clientsCsv(CLIENTS);
  const start = performance.now();
  await api.call('POST /clients/import', { file, body: {} });
  const importMs = performance.now() - start;

  const pages = [1, 2].map((page) => api.call('GET /clients', { query: { page, limit: SERIES / 2 } }));
  for (const [index, { _id: clientId }] of (await Promise.all(pages)).flat().entries()) {
    const from = new Date(instantOf(addDays(firstDay, index % 7), 7 * 60 + 30 * Math.floor(index / 7))).toISOString();
    await api.call('POST /reservations/direct', { body: { serviceId, clientId, from, mode: 'store', weeks: WEEKS } });
  }
  return { ...professional, serviceId, importMs };
}
