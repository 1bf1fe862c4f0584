import { t } from '@lingui/core/macro';
import { atom, getDefaultStore } from 'jotai';
import type { InvoiceForm } from '#contract/endpoints/invoices.ts';
import type { Invoice, InvoicedSale } from '#contract/models/invoice.ts';
import * as pages from '#domain/pages.ts';
import { api } from '#renderer/api/api.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { failedWith, failureMessage } from '#renderer/api/failure.ts';
import { toast, type ToastAction } from '#renderer/ui/toast.ts';
import { openPath } from '#renderer/ui/whereabouts.ts';
import { useBillingProfile } from './use-profile.ts';

export const issuedText = (kind: Invoice['kind']): string =>
  kind === 'invoice' ? t`Fattura emessa` : t`Nota di credito emessa`;

export type Opened = { saleId: string } | { invoiceId: string; isNew?: boolean };

/** The frame shows it, because what opened it is often gone once the invoice is issued: a row, a button, a toast. */
export const openedAtom = atom<Opened | null>(null);

export const openInvoicing = (opened: Opened | null): void => getDefaultStore().set(openedAtom, opened);

/** The new document takes the place of the dialog that asked for it, unless that was closed meanwhile. */
export async function showIssued(issuing: Promise<Invoice>): Promise<void> {
  const asking = getDefaultStore().get(openedAtom);
  const { _id: invoiceId, kind } = await issuing;
  if (getDefaultStore().get(openedAtom) === asking) openInvoicing({ invoiceId, isNew: true });
  else toast(issuedText(kind));
}

export const saleIdOf = ({ reservationId, packageId }: Invoice): string => reservationId ?? packageId ?? '';

export const lacksMethod = ({ uninvoiced }: InvoicedSale): boolean =>
  uninvoiced.some(({ method }) => method === 'shop');

export function issueInvoice({ _id, kind }: InvoicedSale, form: InvoiceForm = {}): Promise<Invoice> {
  const sold = kind === 'visit' ? { reservationId: _id } : { packageId: _id };
  return api.call('POST /invoices', { body: { ...sold, ...form } });
}

async function issueOrAsk(saleId: string): Promise<Opened> {
  const sale = await api.call('GET /invoicing/:id', { params: { id: saleId } });
  if (sale.toInvoice > 0) {
    if (sale.lacksDetails || lacksMethod(sale)) return { saleId };
    try {
      return { invoiceId: (await issueInvoice(sale))._id, isNew: true };
    } catch (error) {
      // Another tab, or the automatic invoice, came first.
      if (!failedWith(error, 'alreadyInvoiced')) throw error;
    }
  }
  const [latest] = await api.call('GET /invoices', { query: { saleId, limit: 1 } });
  return latest ? { invoiceId: latest._id } : { saleId };
}

/** The one click: it issues the invoice and shows it, or asks for what is missing. */
export async function invoiceNow(saleId: string): Promise<void> {
  const path = openPath();
  const opened = await issueOrAsk(saleId);
  // A toast outlives the professional's area, and with it the dialog's host.
  if (openPath() === path && path.startsWith(`${pages.workspace}/`)) openInvoicing(opened);
  else if ('saleId' in opened)
    toast(t`Per la fattura manca qualcosa: la trovi in Fatture, tra quelle da emettere`, 'warning');
  else toast(issuedText('invoice'));
}

/** Gives the button for the toast of a payment, or none while they do not invoice here, or are offline. */
export function useInvoiceOffer(): (saleId: string) => ToastAction[] {
  const profile = useBillingProfile().data;
  const isOffline = useIsOffline();
  return (saleId) => {
    if (!profile?.isSetUp || isOffline) return [];
    const run = (): void => void invoiceNow(saleId).catch((error: unknown) => toast(failureMessage(error), 'danger'));
    return [{ label: profile.isAutomatic ? t`Apri la fattura` : t`Emetti fattura`, run }];
  };
}
