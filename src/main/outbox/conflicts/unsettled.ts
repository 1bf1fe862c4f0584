import type { Unsettled } from '#contract/desktop/conflicts.ts';
import { dayOf } from '#domain/time.ts';
import { freeIn } from '#main/outbox/dependencies.ts';
import type { Desk } from './case.ts';
import { deedOf } from './deed.ts';

const daysOf = (moments: string[]): string[] => [...new Set(moments.map((moment) => dayOf(Date.parse(moment))))];

/** What the shop leaves out until the conflicts are settled. It tries no remedy, so any screen can afford it. */
export function listUnsettled(desk: Desk): Unsettled[] {
  const shop = desk.shop();
  const unsent = desk.outbox.unsent();
  const free = new Set(freeIn(unsent));
  return unsent
    .filter((entry) => !free.has(entry))
    .map((entry) => {
      const { visits = [], tillLines = [] } = entry.edits;
      const ids = [...entry.footprint.creates, ...entry.footprint.changes];
      // A visit that was moved is missing from one day, and still stands on another.
      const versions = [...visits, ...ids.flatMap((id) => shop?.visits.get(id) ?? [])]
        .map(({ reservation }) => reservation)
        .filter(({ _id }) => ids.includes(_id));
      const deed = deedOf(shop, entry);
      return {
        deed,
        ids: deed.clientId ? [...ids, deed.clientId] : ids,
        agendaDays: daysOf(versions.map(({ from }) => from)),
        tillDays: daysOf(tillLines.map(({ at }) => at)),
      };
    });
}
