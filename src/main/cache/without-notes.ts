import type { Period } from '#contract/models/reservation.ts';
import type { ClientFile, SyncedReservation, SyncPage } from '#contract/models/sync.ts';
import { CANCELLATION_REASONS, isOwnReason } from '#domain/reservation.ts';

function plainVisit({ reservation, ...visit }: SyncedReservation): SyncedReservation {
  const { cancellationReason: reason, performedService } = reservation;
  const isKey = isOwnReason(reason) || CANCELLATION_REASONS.some((key) => key === reason);
  const cancellationReason = isKey ? reason : null;
  return {
    ...visit,
    reservation: {
      ...reservation,
      additionalInfo: null,
      cancellationNote: null,
      moveMessage: null,
      cancellationReason,
      performedService: { ...performedService, cancellationReason },
    },
  };
}

const plainFile = (file: ClientFile): ClientFile => ({
  ...file,
  client: { ...file.client, notes: null, fiscalCode: null },
  visitNotes: [],
});

const plainPeriod = (period: Period): Period => ({ ...period, note: null });

/** With nothing that anybody wrote freely about a person, and no client's tax code. */
export function withoutNotes(page: SyncPage): SyncPage {
  const { reservations, frame, desk } = page;
  return {
    ...page,
    reservations: reservations.map(plainVisit),
    frame: frame && {
      ...frame,
      timeOff: frame.timeOff.map(plainPeriod),
      extraOpenings: frame.extraOpenings.map(plainPeriod),
    },
    desk: desk && { ...desk, clients: desk.clients?.map(plainFile) },
  };
}
