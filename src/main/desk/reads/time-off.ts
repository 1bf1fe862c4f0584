import { hash } from 'node:crypto';
import { closurePlanOf } from '#contract/desk/closure-plan.ts';
import type { Period, Reservation } from '#contract/models/reservation.ts';
import { daysAfter } from '#domain/alternatives.ts';
import { periodProblem } from '#domain/planning.ts';
import { mayYetHappen } from '#domain/reservation.ts';
import { isAffectedBy, withAffected } from '#domain/time-off.ts';
import { calendarOf } from '#main/desk/calendar.ts';
import { reservationsWhere } from '#main/desk/visits.ts';
import { entryOf, holdsDays, periodsWhere } from './agenda.ts';
import type { Readers } from './reader.ts';
import { reservationAt } from './reservations.ts';

const coming = (periods: Period[], now: number): Period[] => periodsWhere(periods, ({ to }) => Date.parse(to) > now);

export const timeOffReaders = {
  'GET /extra-openings': ({ shop, now }) => coming(shop.frame.extraOpenings, now),
  'GET /time-off'({ shop, now }) {
    const extraOpenings = coming(shop.frame.extraOpenings, now);
    const ahead = reservationsWhere(shop, (each) => isAffectedBy(each, { from: now, to: Infinity }, now));
    return withAffected({ timeOff: coming(shop.frame.timeOff, now), extraOpenings }, ahead.map(entryOf));
  },
  'GET /time-off/affected': ({ shop, now, query: period }) =>
    reservationsWhere(shop, (each) => isAffectedBy(each, period, now)).map(entryOf),
  'GET /time-off/plan'({ shop, now, query: period }) {
    const days = daysAfter(period.to);
    if (periodProblem(period, now) || !holdsDays(shop, days, now)) return undefined;
    const hasOptions = ({ state, moveState, from }: Reservation): boolean =>
      mayYetHappen(state) && (moveState === 'offered' || moveState === 'proposed') && Date.parse(from) > now;
    const concerned = reservationsWhere(shop, (each) => isAffectedBy(each, period, now) || hasOptions(each));
    const reservations = concerned.map((each) => reservationAt(shop, each, now));
    return closurePlanOf({ period, reservations, calendar: calendarOf(shop, days) }, now, hash);
  },
} satisfies Partial<Readers>;
