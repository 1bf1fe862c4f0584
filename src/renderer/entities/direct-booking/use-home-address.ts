import type { Place } from '#contract/models/site.ts';
import { formatAddress } from '#domain/client-details.ts';
import { useApi } from '#renderer/api/queries.ts';

export type WrittenPlace = Pick<Place, 'address'> & Partial<Pick<Place, 'coordinates'>>;

/** The address on a client's card, with its position once that is found, so that the journey there is checked. */
export function useHomeAddress(clientId: string, isWanted: boolean): WrittenPlace | null {
  const enabled = isWanted && clientId !== '';
  const home = useApi('GET /clients/:id', { params: { id: clientId } }, { enabled }).data?.billingAddress;
  const address = enabled && home ? formatAddress(home) : '';
  // A street with no town could be anywhere.
  const hasTown = Boolean(home?.city || home?.postalCode);
  const found = useApi(
    'GET /places/geocode',
    { query: { address } },
    { enabled: enabled && hasTown, staleTime: Infinity },
  );
  return address ? { address, coordinates: found.data?.coordinates } : null;
}
