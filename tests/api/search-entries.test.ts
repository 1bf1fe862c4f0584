// Search reads rows of its own, which triggers keep. Each change to a professional must show in them at once.
import { expect, test } from 'vitest';
import { type Coordinates, distanceKm } from '#domain/geo.ts';
import { of } from '#tests/support/bookings.ts';
import { addService, newProfessional } from '#tests/support/people.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();

async function finds(id: string, near: string, query: { q?: string; mode?: 'home' | 'store' }) {
  const found = await world.visitor.call('GET /search', { query: { ...query, near, limit: 100 } });
  return found.some(({ _id }) => _id === id);
}

/** Eight points around `centre`, each so far from it. */
const ring = (centre: Coordinates, km: number) =>
  Array.from({ length: 8 }, (_, step): Coordinates => {
    const at = (degrees: number): Coordinates => [
      centre[0] + degrees * Math.cos((step * Math.PI) / 4),
      centre[1] + degrees * Math.sin((step * Math.PI) / 4),
    ];
    let degrees = 0;
    while (distanceKm(centre, at(degrees)) < km) degrees += 0.0001;
    return at(degrees);
  });

test.each([1, 15, 16, 50])('%i km reach as far in every direction, for a home visit and for a shop', async (range) => {
  const coordinates: Coordinates = [11.35, 46.5];
  const { id } = await newProfessional(world, { form: { coordinates, range } });
  const foundAt = (km: number, mode: 'home' | 'store') =>
    Promise.all(
      ring(coordinates, km).map((point) => finds(id, `${point.join()},${mode === 'store' ? range : 1}`, { mode })),
    );
  for (const mode of ['home', 'store'] as const) {
    expect(await foundAt(range - 0.05, mode)).toEqual(Array(8).fill(true));
    expect(await foundAt(range + 0.05, mode)).toEqual(Array(8).fill(false));
  }
});

test('a service is found by the name and at the places that it has now', async () => {
  const professional = await newProfessional(world, { form: { coordinates: [13.36, 38.11] } });
  const placesOf = async (q: string) => [
    await finds(professional.id, '13.36,38.11', { q, mode: 'store' }),
    await finds(professional.id, '13.36,38.11', { q, mode: 'home' }),
  ];
  const service = await addService(professional, { name: 'Coppettazione' });
  expect(await placesOf('coppettazione')).toEqual([true, true]);

  await professional.api.call('PUT /services/:id', {
    ...of(service),
    body: { name: 'Moxibustione', modes: ['home'] },
  });
  expect([await placesOf('coppettazione'), await placesOf('moxibustione')]).toEqual([
    [false, false],
    [false, true],
  ]);
  await professional.api.call('DELETE /services/:id', of(service));
  expect(await placesOf('moxibustione')).toEqual([false, false]);
});
