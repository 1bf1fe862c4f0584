import type { Client } from '#contract/models/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { useApi } from '#renderer/api/queries.ts';

/** Undefined for a client who was erased: the appointment must show without it. */
export function useClientOf({ clientId }: Reservation): Client | undefined {
  const { data, error } = useApi(
    'GET /clients/:id',
    { params: { id: clientId ?? '' } },
    { enabled: clientId !== null },
  );
  return failedWith(error, 'notFound') ? undefined : data;
}
