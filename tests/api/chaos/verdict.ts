import { expect } from 'vitest';
import type { ApiClient } from '#contract/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Payment } from '#server/sandbox/stripe/books/payments.ts';
import type { Customer } from '#tests/support/people.ts';
import type { Told } from './load.ts';

const COOLDOWN_MS = 15 * 60_000;

async function everything<Item>(read: (query: { page: number; limit: number }) => Promise<Item[]>) {
  const all: Item[] = [];
  for (let page = 1; all.length === (page - 1) * 100; page++) all.push(...(await read({ page, limit: 100 })));
  return all;
}

export const reservationsOf = (api: ApiClient) =>
  everything((query) => api.call('GET /reservations', { query: { ...query, sort: 'from' } }));

export function expectNoDoubleBooking(agenda: Reservation[]) {
  const live = agenda.filter(({ isCancelled }) => !isCancelled);
  const tooClose = live
    .slice(1)
    .filter(({ from }, index) => Date.parse(from) < Date.parse(live[index]!.to) + COOLDOWN_MS);
  expect(tooClose).toEqual([]);
}

export async function expectPromisesKept(told: Iterable<Told>) {
  for (const { customer, held, wasConfirmed, cancellation } of told) {
    const { from, state } = await customer.api.call('GET /reservations/:id', { params: { id: held._id } });
    expect(from).toBe(held.from);
    expect(state).not.toBe('held');
    if (cancellation === 'done') expect(state).toBe('cancelled');
    else if (wasConfirmed) expect(cancellation ? ['confirmed', 'cancelled'] : ['confirmed']).toContain(state);
  }
}

/** Judged from Stripe's own books, without `reconcile`: each payment is a booking, or went back once. */
export function expectMoneyAccountedFor(payments: Payment[], reservations: Reservation[]) {
  for (const { metadata, amount, refunds } of payments) {
    const reservation = reservations.find(({ _id }) => _id === metadata.reservationId);
    const refunded = refunds.map((refund) => refund.amount);
    if (reservation?.state === 'confirmed') expect(refunded).toEqual([]);
    else {
      expect(reservation?.refund?.status).toBe('Succeeded');
      expect(refunded).toEqual([(amount * reservation!.refund!.refundPercentage) / 100]);
    }
  }
  const paid = reservations.filter(({ state, refund }) => state === 'confirmed' || refund).map(({ _id }) => _id);
  expect(paid.toSorted()).toEqual(payments.map(({ metadata }) => metadata.reservationId!).toSorted());
}

/** While no visit has been validated or is a week old, only what a cancellation left can have been sent. */
export function expectNobodyPaidEarly(payments: Payment[], told: Map<string, Told>) {
  const paid = payments.filter(({ transfers }) => transfers.length > 0).map(({ metadata }) => metadata.reservationId!);
  expect(paid.filter((id) => !told.get(id)?.cancellation)).toEqual([]);
}

export async function expectToldOnce({ api, userId }: Customer, reservations: Reservation[]) {
  const notifications = await everything((query) => api.call('GET /notifications', { query }));
  for (const { _id, state, refund } of reservations.filter(({ buyerId }) => buyerId === userId)) {
    const event = state === 'confirmed' ? 'confirmationToUser' : refund && 'refundSucceeded';
    if (event)
      expect(notifications.filter((each) => each.event === event && each.data.reservation?._id === _id)).toHaveLength(
        1,
      );
  }
}
