import { t } from '@lingui/core/macro';
import type { Reservation } from '#contract/models/reservation.ts';
import { fullName } from '#domain/wording.ts';

/** Tells the customer which relative a booking is for. */
export function attendeeLabel({ buyer }: Reservation): string {
  const name = fullName(buyer);
  return t`Per ${name}`;
}
