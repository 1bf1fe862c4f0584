import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const TILL_ERRORS = {
  moreThanOwed: [409, msg("L'importo supera quello che resta da pagare")],
  moreThanPaid: [409, msg('Non puoi restituire più di quanto hai incassato')],
  refundStands: [409, msg('Una parte di questo incasso risulta restituita: elimina prima la restituzione')],
  paymentVoided: [409, msg('Questo movimento è già stato corretto o eliminato')],
  refundOfSessions: [409, msg('Questo è il rimborso di alcune sedute: annullalo dal pacchetto')],
  refundBySessions: [409, msg('Per restituire denaro di un pacchetto, rimborsa le sue sedute')],
  paidByPackage: [409, msg('Questa seduta è compresa in un pacchetto, e non ha un suo prezzo')],
} satisfies ErrorTable;
