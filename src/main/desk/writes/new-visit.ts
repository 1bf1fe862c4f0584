import type { DirectBooking } from '#contract/endpoints/planning.ts';
import type { Client } from '#contract/models/client.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { SyncedReservation } from '#contract/models/sync.ts';
import { quoteOf } from '#domain/money.ts';
import { priceAt } from '#domain/service.ts';
import { isoOf, MINUTE } from '#domain/time.ts';
import type { Shop } from '#main/desk/shop.ts';
import { typedPhoneOf } from './clients.ts';
import { type Draft } from './draft.ts';
import { NOTHING_OPEN } from './visit-record.ts';

/** A direct booking's buyer is its client. */
export const buyerOf = (client: Client): Reservation['buyer'] => ({
  firstName: client.name,
  lastName: '',
  phoneNumber: typedPhoneOf(client),
  profilePicFileId: null,
  purchasedServicesCount: client.visits,
});

function professionalOf({ profile, frame }: Shop): Reservation['professional'] {
  const { _id, firstName, lastName, profession, profilePicFileId, phoneNumber } = profile;
  const { allowsSelfMove } = frame.schedulation;
  return { _id, firstName, lastName, profession, profilePicFileId, allowsSelfMove, isActive: true, phoneNumber };
}

interface Booking {
  form: DirectBooking;
  service: Service;
  client: Client;
  seriesId: string | null;
}

/** The `index`th visit of a direct booking, at its own price. */
export function newVisit(
  { shop, now, newId }: Draft,
  { form, service, client, seriesId }: Booking,
  start: number,
  index: number,
): SyncedReservation {
  const { mode, serviceId } = form;
  const { name, description, duration } = service;
  const { _id: professionalId, startinAddress, coordinates } = shop.profile;
  const [_id, performedServiceId] = [newId('reservation', index), newId('performedService', index)];
  const [from, madeAt, price] = [isoOf(start), isoOf(now), priceAt(service, mode)];
  const materializedService = { name, description, price, duration };
  const reservation: Reservation = {
    _id,
    type: 'standard',
    state: 'confirmed',
    origin: 'direct',
    from,
    to: isoOf(start + duration * MINUTE),
    mode,
    address: mode === 'store' ? startinAddress : (form.address ?? ''),
    coordinates: mode === 'store' ? coordinates : (form.coordinates ?? null),
    additionalInfo: form.additionalInfo ?? null,
    professionalId,
    professional: professionalOf(shop),
    buyerId: null,
    clientId: client._id,
    buyer: buyerOf(client),
    serviceId,
    materializedService,
    performedServiceId,
    performedService: {
      _id: performedServiceId,
      reservationId: _id,
      serviceId,
      professionalId,
      performedStatus: 'reserved',
      paymentStatus: 'waitingPayment',
      isPayed: false,
      ...quoteOf(price, 0),
      couponId: null,
      cancellationReason: null,
      cancellationBy: null,
      materializedService,
      timestamp: null,
      createdAt: madeAt,
    },
    couponId: null,
    total: price,
    confirmedAt: madeAt,
    isCancelled: false,
    cancellationReason: null,
    cancellationNote: null,
    refund: null,
    freeCancellationLost: false,
    ...NOTHING_OPEN,
    movingHistory: [],
    relocatedAt: null,
    confirmationAskedAt: null,
    contestedAt: null,
    reviewId: null,
    seriesId,
    updatedAt: madeAt,
  };
  const sale = { clientId: client._id, clientName: client.name, serviceId, serviceName: name, at: from, price };
  return {
    reservation,
    secretHash: null,
    bill: { _id, kind: 'visit', standing: 'ahead', ...sale, paid: 0, waived: 0, owed: price, payments: [] },
  };
}
