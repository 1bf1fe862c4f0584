import { type Message, msg } from './message.ts';
import type { SaleLine } from './sales.ts';

/** On screen, on paper and in the exports. */
export const SALE_LINE_LABELS: Record<SaleLine, Message> = {
  performed: msg('Prestazione svolta'),
  lateCancellation: msg('Annullamento tardivo'),
  noShow: msg('Assenza'),
  unvalidated: msg('Pagata, non convalidata'),
  upcoming: msg('Pagata, da svolgere'),
  direct: msg('Prenotazione diretta'),
  refunded: msg('Rimborsata per intero'),
};
