import { plural, t } from '@lingui/core/macro';
import type { DeskRoute } from '#contract/desk/changes.ts';
import type { Deed } from '#contract/desktop/conflicts.ts';
import { methodLabel } from '#renderer/entities/till/methods.tsx';
import { dayOfMoment, formatDay, formatMoney, formatTimes, formatWhen } from '#renderer/ui/format.ts';

/** "Nuovo appuntamento: Anna Rossi" */
export function titleOf({ route, who, dates = 1 }: Deed): string {
  const titles: Record<DeskRoute, string> = {
    'POST /reservations/direct': dates > 1 ? t`Nuova serie` : t`Nuovo appuntamento`,
    'PUT /reservations/:id/dates': t`Spostamento`,
    'PUT /reservations/:id/direct': t`Modifica dell’appuntamento`,
    'POST /reservations/:id/cancellation': t`Annullamento`,
    'POST /reservations/:id/seriesCancellation': t`Annullamento della serie`,
    'POST /time-off': t`Chiusura dell’agenda`,
    'DELETE /time-off/:id': t`Chiusura dell’agenda rimossa`,
    'PUT /performed-services/:id': t`Visita svolta`,
    'POST /scans': t`Codice scansionato`,
    'POST /reservations/:id/noShow': t`Assenza`,
    'DELETE /reservations/:id/noShow': t`Assenza ritirata`,
    'POST /reservations/:id/reopening': t`Appuntamento riaperto`,
    'POST /reservations/:id/payments': t`Incasso della visita`,
    'POST /packages/:id/payments': t`Incasso del pacchetto`,
    'POST /bills/:id/refunds': t`Denaro restituito`,
    'POST /bills/:id/waiver': t`Conto chiuso`,
    'DELETE /bills/:id/waiver': t`Conto riaperto`,
    'PUT /till-payments/:id': t`Movimento di cassa corretto`,
    'DELETE /till-payments/:id': t`Movimento di cassa eliminato`,
    'POST /clients': t`Nuovo cliente`,
    'PUT /clients/:id': t`Modifica della scheda`,
    'POST /clients/:id/visit-notes': t`Nuova nota`,
    'PUT /visit-notes/:id': t`Modifica di una nota`,
    'DELETE /visit-notes/:id': t`Nota eliminata`,
  };
  return who ? `${titles[route]}: ${who}` : titles[route];
}

/** "martedì 9 febbraio, 10:30 – 11:15" */
export function formatSpan({ from, to }: { from: number; to: number }): string {
  if (dayOfMoment(from) !== dayOfMoment(to)) return `${formatWhen(from)} – ${formatWhen(to)}`;
  return `${formatDay(from)}, ${formatTimes({ from, to })}`;
}

function paymentOf({ paidWith, amount }: Deed): string | undefined {
  if (paidWith === 'package') return t`Seduta del pacchetto`;
  if (paidWith === 'later') return t`Da incassare`;
  if (paidWith === 'free') return t`Gratis`;
  if (!amount) return undefined;
  return paidWith ? `${formatMoney(amount)} (${methodLabel(paidWith)})` : formatMoney(amount);
}

/** "Massaggio · martedì 9 febbraio, 10:30 – 11:15 · 45,00 € (Contanti)" */
export function detailsOf(deed: Deed): string {
  const { service, from, to, dates = 1 } = deed;
  const series = dates > 1 && plural(dates, { one: '# data', other: '# date' });
  return [service, from && to && formatSpan({ from, to }), series, paymentOf(deed)].filter(Boolean).join(' · ');
}

/** In brief: its money, or else its time. */
export function lineOf(deed: Deed): string {
  const { from, to } = deed;
  return [titleOf(deed), paymentOf(deed) ?? (from && to && formatSpan({ from, to }))].filter(Boolean).join(' · ');
}

const TAKING: DeskRoute[] = [
  'PUT /performed-services/:id',
  'POST /reservations/:id/payments',
  'POST /packages/:id/payments',
];

export const isRefund = ({ route }: Deed): boolean => route === 'POST /bills/:id/refunds';

export const takenBy = ({ route, amount = 0 }: Deed): number => (TAKING.includes(route) ? amount : 0);
