import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { intervalOf } from './planning.ts';
import { closedIn, withAffected } from './time-off.ts';
import { HOUR, overlaps } from './time.ts';

const at = (hour: number) => new Date(Date.UTC(2027, 1, 1) + hour * HOUR).toISOString();
const spans = (longest: number) =>
  fc
    .array(fc.record({ start: fc.nat(60), hours: fc.integer({ min: 1, max: longest }), id: fc.nat(99) }), {
      maxLength: 12,
    })
    .map((all) =>
      all
        .toSorted((a, b) => a.start - b.start)
        .map(({ start, hours, id }) => ({ _id: `${id}`, from: at(start), to: at(start + hours) })),
    );

it('finds for each period the visits that comparing it with every one would', async () => {
  const property = fc.property(spans(30), spans(6), spans(12), (timeOff, extraOpenings, visits) => {
    const expected = timeOff.map((period) => {
      const closed = closedIn({ timeOff: [period], extraOpenings });
      return {
        ...period,
        affected: visits.filter((visit) => closed.some((each) => overlaps(intervalOf(visit), each))),
      };
    });
    expect(withAffected({ timeOff, extraOpenings }, visits)).toEqual(expected);
  });
  await fc.assert(property, { seed: 1 });
});
