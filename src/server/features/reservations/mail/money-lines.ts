import type { Role } from '#contract/endpoint.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import { formatEuros } from '#domain/wording.ts';
import { translate } from '#server/i18n.ts';

/** What was paid for a visit that is ahead, and what is still to pay. */
export function moneyDetails(reservation: Reservation, locale: Locale): [string, string][] {
  const { package: session, paysAtShop, total, till } = reservation;
  if (session) {
    const which = msg('Seduta {number} di {of}', { number: session.number ?? 0, of: session.of });
    return [[translate(msg('Pacchetto'), locale), translate(which, locale)]];
  }
  const { paid, owed } = till ?? (paysAtShop ? { paid: 0, owed: total } : { paid: total, owed: 0 });
  const line = (label: Message, amount: number): [string, string][] =>
    amount > 0 ? [[translate(label, locale), formatEuros(amount, locale)]] : [];
  return [...line(msg('Pagato'), paid), ...line(msg('Da pagare alla visita'), owed)];
}

/** What a cancellation did to a package's session, or leaves of a deposit. */
export function afterCancelling({ package: session, till }: Reservation, role: Role, locale: Locale): string[] {
  if (session) {
    const fate =
      session.number === null
        ? msg('La seduta torna nel pacchetto.')
        : msg('Il preavviso era di 24 ore o meno: la seduta è stata scalata dal pacchetto.');
    return [translate(fate, locale)];
  }
  if (!till || till.owed >= 0) return [];
  const values = { amount: formatEuros(-till.owed, locale) };
  const deposit =
    role === 'user'
      ? msg('Hai già versato {amount} al professionista: per la restituzione rivolgiti allo studio.', values)
      : msg('Hai già incassato {amount}: li trovi in Cassa, da restituire.', values);
  return [translate(deposit, locale)];
}
