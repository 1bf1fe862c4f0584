import { t } from '@lingui/core/macro';
import { useNavigate } from 'react-router-dom';
import type { BodyOf } from '#contract/client.ts';
import type { ChosenSlot } from '#domain/links.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { failedWith } from '#renderer/api/failure.ts';
import { draftAtom, store } from '#renderer/api/stored.ts';
import { bookingPath } from '#renderer/entities/slot/start-checkout.ts';
import { formatTime } from '#renderer/ui/format.ts';
import { openPath } from '#renderer/ui/whereabouts.ts';
import { toast } from '#renderer/ui/toast.ts';
import { usePayment } from './use-payment.ts';

const SLOT_REFUSALS = [
  'overlappingReservation',
  'tooSoon',
  'tooFarAhead',
  'outsideHours',
  'offGrid',
  'offInterval',
  'modeUnavailable',
] as const;

/** What the screen showed of things that the server fills in. */
interface Shown {
  shop: string | undefined;
  duration: number;
}

/** Holds the slot and goes on to the card page, unless it is paid at the shop or is not what was on screen. */
export function useHoldAndPay(slot: ChosenSlot): (body: BodyOf<'POST /reservations'>, shown: Shown) => Promise<void> {
  const navigate = useNavigate();
  const { pay } = usePayment();

  return async (body, { shop, duration }) => {
    const screen = openPath();
    try {
      const hold = await api.call('POST /reservations', { body });
      const isAsShown = hold.materializedService.duration === duration && (shop ?? hold.address) === hold.address;
      if (hold.paysAtShop) {
        store.set(draftAtom, null);
        if (!isAsShown)
          toast(t`Il luogo o la durata sono appena cambiati. Se non ti vanno bene, annulla gratis.`, 'warning');
        if (openPath() !== screen) return toast(t`Prenotazione confermata`);
        return await navigate(pages.paymentSuccess(hold._id), { replace: true });
      }
      if (openPath() !== screen) {
        const deadline = formatTime(hold.holdExpiresAt ?? hold.from);
        return toast(t`Teniamo l’orario per te fino alle ${deadline}`, 'warning');
      }
      await navigate(pages.checkout(hold._id), { replace: true });
      if (isAsShown) pay(hold);
      else toast(t`Il luogo o la durata sono appena cambiati. Controlla il riepilogo prima di pagare.`, 'warning');
    } catch (error) {
      if (failedWith(error, ...SLOT_REFUSALS)) {
        toast(error.message, 'danger');
        if (openPath() === screen) await navigate(bookingPath(slot), { replace: true, state: 'draft-refused' });
      }
      // Thrown in any case, so that the form keeps what was typed for the next attempt.
      throw error;
    }
  };
}
