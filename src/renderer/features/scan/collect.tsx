import type { ReactNode } from 'react';
import { useReservation } from '#renderer/entities/agenda/agenda-reads.ts';
import { HowPaidDialog } from '#renderer/entities/till/how-paid.tsx';

/** The till's question, after the code of a visit that is paid at the shop. */
export function Collect({ reservationId, onClose }: { reservationId: string; onClose: () => void }): ReactNode {
  const reservation = useReservation(reservationId).data;
  // A copy from before the scan is about to be read again.
  return reservation?.state === 'performed' && <HowPaidDialog reservation={reservation} onClose={onClose} />;
}
