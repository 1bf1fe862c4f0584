import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { cellOf, type Coordinates } from './geo.ts';
import { journeyMinutes, TRAVEL_MODES } from './travel.ts';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const inMilan: fc.Arbitrary<Coordinates> = fc.tuple(between(9.1, 9.3), between(45.4, 45.5));

it('allows enough for the journey from any home of a cell, and at most 24 minutes more', async () => {
  await fc.assert(
    fc.property(fc.constantFrom(...TRAVEL_MODES), inMilan, inMilan, (mode, home, to) => {
      const spare = journeyMinutes(mode, cellOf(home), to) - journeyMinutes(mode, home, to);
      expect(spare).toBeGreaterThanOrEqual(0);
      expect(spare).toBeLessThanOrEqual(24);
    }),
    { seed: 1, numRuns: 2000 },
  );
});
