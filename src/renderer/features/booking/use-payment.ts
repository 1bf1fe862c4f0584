import { useIsMutating, useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import { api } from '#renderer/api/api.ts';
import { failureMessage, isRefusal } from '#renderer/api/failure.ts';
import { platform } from '#renderer/platform/index.ts';
import { withQuery } from '#renderer/ui/paths.ts';
import { openPath } from '#renderer/ui/whereabouts.ts';
import { toast } from '#renderer/ui/toast.ts';

const mutationKey = ['payment'];

export const holdPath = (id: string): string => `/reservation/${id}/checkout`;

/** Takes the customer to the card page. `isPaying` holds across the change of screen from draft to hold. */
export function usePayment(): { pay: (reservation: Reservation) => void; isPaying: boolean } {
  const navigate = useNavigate();
  const { mutate } = useMutation({
    mutationKey,
    mutationFn: ({ performedServiceId: id }: Reservation) =>
      api.call('POST /payments/performedservice/:id', { params: { id } }),
    onSuccess({ sessionUrl }, { _id }) {
      if (openPath() === holdPath(_id)) platform.leaveFor(sessionUrl);
    },
    onError(error, { _id }) {
      // A refusal is about the hold itself, and its screen is about to show what became of it.
      if (isRefusal(error) || openPath() !== holdPath(_id)) toast(failureMessage(error), 'warning');
      else void navigate(withQuery('/payment-failed', { reservationId: _id }));
    },
  });
  return { pay: mutate, isPaying: useIsMutating({ mutationKey }) > 0 };
}
