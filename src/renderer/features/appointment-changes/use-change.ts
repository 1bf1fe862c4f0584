import { t } from '@lingui/core/macro';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { BodyOf } from '#contract/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { refreshed } from '#renderer/api/refresh.ts';
import { infoPath } from '#renderer/entities/site/info-path.ts';
import { openPath } from '#renderer/ui/whereabouts.ts';
import { toast } from '#renderer/ui/toast.ts';

const CHECK_WITHIN_MS = 5000;

interface Change {
  send: () => Promise<unknown>;
  isMade: (reservation: Reservation) => boolean;
  /** The screen that says it is done. */
  next?: string;
  /** What says so when there is no such screen, or the customer has gone elsewhere meanwhile. */
  notice: string;
}

function useChange(id: string): (change: Change) => Promise<void> {
  const navigate = useNavigate();
  return async ({ send, isMade, next, notice }) => {
    const screen = openPath();
    await send().catch(async (error: unknown) => {
      // The answer may have been lost on its way back, or another tab was first: the reservation itself tells.
      const reading = api.call('GET /reservations/:id', { params: { id }, timeout: CHECK_WITHIN_MS });
      if (!(await reading.then(isMade, () => false))) throw error;
    });
    if (next && openPath() === screen) return navigate(next, { replace: true });
    // Until it has been read again, the screen would offer the same change once more.
    await refreshed();
    toast(notice);
  };
}

export function useCancel({
  _id: id,
  paysAtShop,
}: Reservation): (body: BodyOf<'POST /reservations/:id/cancellation'>) => Promise<void> {
  const change = useChange(id);
  return (body) =>
    change({
      send: () => api.call('POST /reservations/:id/cancellation', { params: { id }, body }),
      isMade: ({ performedService }) => performedService.cancellationBy === 'user',
      next: infoPath(['cancellationSuccess', paysAtShop ? undefined : 'refundOnItsWay'], pages.appointment(id)),
      notice: t`Appuntamento annullato`,
    });
}

export function useMove(id: string): UseMutationResult<void, Error, string> {
  const change = useChange(id);
  return useMutation({
    mutationFn: (from) =>
      change({
        send: () => api.call('PUT /reservations/:id/dates', { params: { id }, body: { from } }),
        isMade: (reservation) => reservation.state === 'confirmed' && reservation.from === from,
        next: infoPath(['timeChangeSuccess', 'newTicketSent'], pages.appointment(id)),
        notice: t`Orario cambiato`,
      }),
  });
}

export function useRequestMove(id: string): UseMutationResult<void, Error, void> {
  const change = useChange(id);
  return useMutation({
    mutationFn: () =>
      change({
        send: () => api.call('POST /reservations/:id/moveRequest', { params: { id } }),
        isMade: ({ isMoveRequested }) => isMoveRequested,
        notice: t`Richiesta inviata`,
      }),
  });
}

export function useWithdrawRequest(id: string): UseMutationResult<void, Error, void> {
  const navigate = useNavigate();
  return useMutation({
    async mutationFn() {
      const screen = openPath();
      await api.call('DELETE /reservations/:id/moveRequest', { params: { id } });
      toast(t`Richiesta ritirata: l’appuntamento resta com’è`);
      if (openPath() === screen) await navigate(pages.appointment(id), { replace: true });
    },
  });
}
