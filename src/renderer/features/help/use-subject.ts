import { useSearchParams } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import { useApi } from '#renderer/api/queries.ts';
import { useUser } from '#renderer/api/session.ts';

/** The appointment that `?reservation=` asks for help with. */
export function useSubject(): Reservation | undefined {
  const user = useUser();
  const id = useSearchParams()[0].get('reservation') ?? '';
  return useApi('GET /reservations/:id', { params: { id } }, { enabled: Boolean(id && user) }).data;
}
