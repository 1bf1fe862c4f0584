import type { Role } from '#contract/endpoint.ts';
import { sightOf } from '#domain/privacy.ts';
import { isOwnReason } from '#domain/reservation.ts';
import type { Row } from '#server/db/tables.ts';
import type { ReservationRow } from './rows.ts';

type Sighted = Pick<Row<'reservations'>, 'clientErased' | 'mode'> & {
  wasConfirmed: boolean;
  cancellationReason?: string | null;
};

const NOBODY = {
  buyerId: null,
  buyerFirstName: '',
  buyerLastName: '',
  buyerPicId: null,
  relativeId: null,
  holderFirstName: null,
  holderLastName: null,
  couponId: null,
  ownBy: null,
} satisfies Partial<ReservationRow>;
const NO_WORDS = { additionalInfo: null, cancellationNote: null, moveMessage: null } satisfies Partial<ReservationRow>;
const NOWHERE = { address: '', lng: null, lat: null } satisfies Partial<ReservationRow>;

/**
 * A row, whole or in part, without what this side may not see. Whatever shows a reservation to anybody passes here:
 * reads, the agenda, sync, exports, calendars and mail.
 */
export function seenBy<Seen extends Sighted>(role: Role, row: Seen, to: number, now: number): Seen {
  const { wasConfirmed, clientErased, cancellationReason = null } = row;
  const { customer, details, phone, code } = sightOf(role, { wasConfirmed, clientErased, to }, now);
  return {
    ...row,
    ...(!customer && NOBODY),
    ...(!details && { ...NO_WORDS, ...(row.mode === 'home' && NOWHERE) }),
    ...(!details && !isOwnReason(cancellationReason) && { cancellationReason: null }),
    ...(!phone && (role === 'user' ? { professionalPhone: null } : { buyerPhone: null })),
    ...(!code && { qrSecret: null, shortCode: null }),
    ...(role === 'user' && { clientPhone: null }),
  };
}
