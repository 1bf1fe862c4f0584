import { Failure } from '#contract/failure.ts';
import type { PerformedService, Reservation } from '#contract/models/reservation.ts';
import type { SyncedReservation } from '#contract/models/sync.ts';
import type { Bill } from '#contract/models/till.ts';
import { LIFE_CYCLE, type LifeEvent, refusalOf } from '#domain/life-cycle.ts';
import { type SaleTerms, totalOf } from '#domain/money.ts';
import { isLive, PERFORMED_STATUS_OF } from '#domain/reservation.ts';
import { owedOf, paymentStatusAtTill, standingOf, sumOf } from '#domain/till.ts';
import { isoOf, MINUTE } from '#domain/time.ts';
import { type Draft } from './draft.ts';

// A visit's record says many things twice. A change gives each fact once, and the rest is worked out here.

export interface VisitChanges extends Partial<Omit<Reservation, 'performedService' | 'till'>> {
  performedService?: Partial<PerformedService>;
  terms?: SaleTerms;
  bill?: Partial<Bill>;
  /** Whether it has an order, and so a `till`. */
  isSold?: boolean;
  isDrawnWhenDone?: boolean;
}

/** All that ends with a change of state. */
export const NOTHING_OPEN = {
  holdExpiresAt: null,
  moveState: 'none',
  isMoveRequested: false,
  movingOptions: [],
  moveAskedLate: false,
  moveMessage: null,
  moveOutcome: null,
  needsNewOptions: false,
  answerBy: null,
  chooseBy: null,
  hasOldAddress: false,
  disturbances: [],
} satisfies VisitChanges;

export const durationOf = ({ from, to }: Reservation): number => (Date.parse(to) - Date.parse(from)) / MINUTE;

export function balanced(bill: Bill): Bill {
  const paid = sumOf(bill.payments);
  return { ...bill, paid, owed: owedOf({ ...bill, paid }) };
}

function billWith(bill: Bill, reservation: Reservation, price: number): Bill {
  const { state, from: at, serviceId, materializedService } = reservation;
  return balanced({
    ...bill,
    standing: standingOf(state),
    at,
    serviceId,
    serviceName: materializedService.name,
    price,
  });
}

function changed(before: SyncedReservation, changes: VisitChanges): SyncedReservation {
  const { till: tillBefore, ...reservationBefore } = before.reservation;
  const { terms, isSold = tillBefore !== undefined, isDrawnWhenDone = before.isDrawnWhenDone, ...rest } = changes;
  const { performedService: performedChanges, bill: billChanges, ...own } = rest;
  const { package: session, ...reservation } = { ...reservationBefore, ...own };
  const { state, serviceId, cancellationReason } = reservation;
  const performed = { ...reservation.performedService, ...performedChanges, ...terms };
  const { price } = performed;
  const materializedService = { ...reservation.materializedService, price, duration: durationOf(reservation) };
  const bill = before.bill && billWith({ ...before.bill, ...billChanges }, reservation, price);
  const till = bill && isSold ? { paid: bill.paid, owed: bill.owed } : undefined;
  const unpaid = isLive(state) ? 'waitingPayment' : 'refused';
  const paymentStatus = bill
    ? (paymentStatusAtTill(isLive(state), till, session !== undefined) ?? unpaid)
    : performed.paymentStatus;
  const performedStatus = PERFORMED_STATUS_OF[state];
  return {
    reservation: {
      ...reservation,
      ...(session && { package: session }),
      ...(till && { till }),
      isCancelled: !isLive(state),
      total: totalOf(performed),
      materializedService,
      performedService: {
        ...performed,
        serviceId,
        performedStatus,
        paymentStatus,
        cancellationReason,
        materializedService,
      },
    },
    secretHash: before.secretHash,
    ...(bill && { bill }),
    ...(isDrawnWhenDone && { isDrawnWhenDone }),
  };
}

/** For what follows from a change to something else, such as a session's number: nothing waits on it. */
export function follow(draft: Draft, id: string, changes: VisitChanges): void {
  draft.visits.set(id, changed(draft.visit(id), changes));
}

export function writeVisit(draft: Draft, id: string, changes: VisitChanges): void {
  follow(draft, id, { ...changes, updatedAt: isoOf(draft.now) });
  draft.ties('changes', id);
}

/** Throws the life cycle's refusal, if it has one. */
export function allow(draft: Draft, id: string, event: LifeEvent): void {
  const refusal = refusalOf(event, draft.visit(id).reservation, draft.now);
  if (refusal) throw new Failure(refusal);
}

/** The only way a visit's state changes. */
export function apply(draft: Draft, id: string, event: LifeEvent, changes: VisitChanges = {}): void {
  allow(draft, id, event);
  const state = LIFE_CYCLE[event].to;
  writeVisit(draft, id, { ...(state && { state, ...NOTHING_OPEN }), ...changes });
}
