import { useQuery } from '@tanstack/react-query';
import { HOUR } from '#domain/time.ts';
import { apiListQuery } from '#renderer/api/queries.ts';
import { useBillingProfile } from '#renderer/entities/invoice/use-profile.ts';

/** What a professional has taken up beyond the agenda. `undefined` until it is known, when no screen offers either. */
export interface Tools {
  packages: boolean | undefined;
  invoices: boolean | undefined;
}

/** Until they have sold one, only "Altri strumenti" speaks of packages. */
export function useSellsPackages(): boolean | undefined {
  const { data } = useQuery({
    ...apiListQuery('GET /packages', { query: { limit: 1 } }, { staleTime: HOUR }),
    // A yes stays a yes, and would be asked for again with every appointment.
    enabled: ({ state }) => !state.data?.total,
  });
  return data && data.total > 0;
}

export const useTools = (): Tools => ({ packages: useSellsPackages(), invoices: useBillingProfile().data?.isSetUp });
