import { sql } from 'kysely';
import { OWN_REASONS } from '#domain/reservation.ts';

export const OWN_REASON = sql<
  string | null
>`case when cancellation_reason in (${sql.join(OWN_REASONS)}) then cancellation_reason end`;

/** What was written about a person or their home. Amounts, dates and service names are money records, and stay. */
export const WITHOUT_PERSONAL_DATA = {
  additionalInfo: null,
  cancellationNote: null,
  cancellationReason: OWN_REASON,
  moveMessage: null,
  address: sql<string>`case when mode = 'home' then '' else address end`,
  lng: null,
  lat: null,
};
