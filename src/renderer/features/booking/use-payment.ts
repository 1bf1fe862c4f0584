import { useIsMutating, useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { failureMessage, isRefusal } from '#renderer/api/failure.ts';
import { platform } from '#renderer/platform/index.ts';
import { withQuery } from '#renderer/ui/paths.ts';
import { openPath } from '#renderer/ui/whereabouts.ts';
import { toast } from '#renderer/ui/toast.ts';

const mutationKey = ['payment'];

/** Takes the customer to the card page. `isPaying` holds across the change of screen from draft to hold. */
export function usePayment(): { pay: (reservation: Reservation) => void; isPaying: boolean } {
  const navigate = useNavigate();
  const { mutate } = useMutation({
    mutationKey,
    mutationFn: ({ performedServiceId: id }: Reservation) =>
      api.call('POST /payments/performedservice/:id', { params: { id } }),
    onSuccess({ sessionUrl }, { _id }) {
      if (openPath() === pages.checkout(_id)) platform.leaveFor(sessionUrl);
    },
    onError(error, { _id }) {
      // A refusal is about the hold itself, and its screen is about to show what became of it.
      if (isRefusal(error) || openPath() !== pages.checkout(_id)) toast(failureMessage(error), 'warning');
      else void navigate(withQuery(pages.paymentFailed, { reservationId: _id }));
    },
  });
  return { pay: mutate, isPaying: useIsMutating({ mutationKey }) > 0 };
}
