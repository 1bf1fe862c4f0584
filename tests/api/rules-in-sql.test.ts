// A few rules must be said in SQL too. Here each is held to the one in `domain`, on both databases.
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { fold } from '#domain/fold.ts';
import { distanceKm } from '#domain/geo.ts';
import { HOME_RANGE_KM, SHOP_DISTANCE_KM } from '#domain/limits.ts';
import { MODES } from '#domain/reservation.ts';
import { GENERAL_WORDS } from '#domain/service-choice.ts';
import { worksAt } from '#domain/venue.ts';
import { holdsWords } from '#domain/word-search.ts';
import { folded, hasWords } from '#server/db/word-search.ts';
import { IS_BOOKABLE } from '#server/features/marketplace/pages/person.ts';
import { cellOf } from '#server/features/marketplace/search/fit.ts';
import { newProfessional } from '#tests/support/people.ts';
import { useWorld } from '#tests/support/world.ts';

const world = useWorld();

const NAMES = [
  'NICCOLÒ D’Angelo',
  "Niccolo' De Luca-Però",
  'Forli\u0300 D`Amico',
  'Jürgen Weiß',
  'Ștefan Țăranu',
  'ŁUKASZ Żółć',
  'Søren ØSTERGAARD',
  'İpek Çelik',
  'Nguyễn Đức',
  'ОЛЕНА Йосипенко',
  '王芳',
  '100%_sicuro\\',
];

test('SQL and the stored column fold a name as `fold` does', async () => {
  const { api } = await newProfessional(world);
  for (const name of NAMES) {
    const { _id } = await api.call('POST /clients', { body: { name } });
    const row = await world.app.db
      .selectFrom('clients')
      .select(['foldedName', folded(sql`name`).as('fragment')])
      .where('id', '=', _id)
      .executeTakeFirstOrThrow();
    expect(row).toEqual({ foldedName: fold(name), fragment: fold(name) });
  }
});

test.each([...NAMES, 'dangelo', 'deluca', 'luca, niccolò', "d'amico", 'łukasz', 'олена', '%', '_', 'nessuno'])(
  'SQL finds %s where `holdsWords` does',
  async (typed) => {
    const { rows } = await sql<{ name: string }>`
      select name from unnest(${NAMES}::text[]) as name where ${hasWords(folded(sql`name`), typed)}`.execute(
      world.app.db,
    );
    expect(rows.map(({ name }) => name)).toEqual(NAMES.filter((name) => holdsWords(name, typed)));
    expect(rows.length > 0).toBe(typed !== 'nessuno');
  },
);

test.each(MODES)('SQL says who works at %s as `worksAt` does', async (mode) => {
  const { rows } = await sql<{
    doesServiceInStore: boolean;
    doesServiceAtHome: boolean;
    range: number;
    works: boolean;
  }>`
    select does_service_in_store, does_service_at_home, range, ${IS_BOOKABLE} as works from (
      select *, true as is_listed, ${mode} = 'store' as sells_in_store, ${mode} = 'home' as sells_at_home
      from unnest(array[true, false]) as does_service_in_store, unnest(array[true, false]) as does_service_at_home,
        unnest(array[0, 1]) as range) as p`.execute(world.app.db);
  expect(rows).toHaveLength(8);
  expect(rows).toEqual(rows.map((venue) => ({ ...venue, works: worksAt(venue, mode) })));
});

test('a professional is marked with the cell of every place that can reach them', async () => {
  const furthest = Math.max(HOME_RANGE_KM.max, SHOP_DISTANCE_KM.max);
  // Each on a cell's corner, from Lampedusa to the Alps, with professionals all around at the very limit.
  const pairs = [35.5, 41.9999, 47, 47.4999].flatMap((lat) =>
    [12, 12.4999].flatMap((lng) =>
      Array.from({ length: 24 }, (_, step) => {
        const [east, north] = [Math.cos((step * Math.PI) / 12), Math.sin((step * Math.PI) / 12)];
        let degrees = 0.8;
        while (distanceKm([lng, lat], [lng + east * degrees, lat + north * degrees]) > furthest) degrees -= 0.001;
        return { cell: cellOf([lng, lat]), lng: lng + east * degrees, lat: lat + north * degrees };
      }),
    ),
  );
  const { rows } = await sql`
    select * from json_to_recordset(${JSON.stringify(pairs)}) as pair (cell text, lng float8, lat float8)
    where not marks_of('', '', lng, lat) @@ cell::tsquery`.execute(world.app.db);
  expect(rows).toEqual([]);
});

test('SQL takes the same words for those of a general service', async () => {
  const { rows } = await sql<{ stored: string; domain: string }>`
    select general_words()::text as stored, to_tsquery('italian', ${GENERAL_WORDS.join(' | ')})::text as domain`.execute(
    world.app.db,
  );
  expect(rows[0]?.stored).toBe(rows[0]?.domain);
});
