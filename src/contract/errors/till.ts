import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const TILL_ERRORS = {
  moreThanOwed: [409, msg("L'importo supera quello che resta da pagare")],
  moreThanPaid: [409, msg('Non puoi restituire più di quanto hai incassato')],
  refundStands: [409, msg('Una parte di questo incasso risulta restituita: elimina prima la restituzione')],
  paymentVoided: [409, msg('Questo movimento è già stato corretto o eliminato')],
  visitHasPayments: [409, msg('Per questo appuntamento hai già incassato: restituisci o elimina l’incasso prima di usare un pacchetto')],
} satisfies ErrorTable;
