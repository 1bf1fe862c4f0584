import { MutationCache, QueryClient } from '@tanstack/react-query';
import { toast } from '#renderer/ui/toast.ts';
import { failureMessage, isRefusal } from './failure.ts';
import type { ReadRoute } from './topics.ts';

declare module '@tanstack/react-query' {
  interface Register {
    /** What is read from the server is kept under its route, which is how a write finds it. */
    queryKey: readonly [ReadRoute | 'desktop' | 'enrolment' | 'evidence' | 'QR decoder' | 'reset link', ...unknown[]];
  }
}

export const isWorthRetrying = (failures: number, error: Error): boolean => failures < 1 && !isRefusal(error);

export const queryClient: QueryClient = new QueryClient({
  // A failed action is always shown: in a toast, unless it says that it shows the failure itself.
  mutationCache: new MutationCache({
    onError(error, _variables, _result, mutation) {
      if (!mutation.options.onError && !mutation.meta?.shownInPlace) toast(failureMessage(error), 'danger');
    },
  }),
  defaultOptions: {
    // "always": with no network a screen says so, rather than wait in silence.
    queries: {
      networkMode: 'always',
      refetchOnReconnect: true,
      retry: isWorthRetrying,
    },
    mutations: { networkMode: 'always' },
  },
});
