import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const BOOKING_ERRORS = {
  professionalUnavailable: [409, msg('Questo professionista al momento non accetta prenotazioni')],
  modeUnavailable: [409, msg('Il professionista non offre questa modalità')],
  offGrid: [400, msg("Gli appuntamenti iniziano di quarto d'ora in quarto d'ora")],
  offInterval: [409, msg('Il professionista non inizia appuntamenti a quest’ora. Scegli uno degli orari proposti')],
  tooSoon: [409, msg('È troppo tardi per prenotare questo orario. Scegline uno più avanti')],
  tooFarAhead: [409, msg("L'agenda non è ancora aperta per questa data")],
  outsideHours: [409, msg('Il professionista non riceve in questo orario')],
  overlappingReservation: [409, msg('Non è stato possibile effettuare la prenotazione: cambia orario o giorno')],
  tooManyHolds: [409, msg('Hai già 3 prenotazioni da pagare. Completane o annullane una dal tuo calendario')],
  heldTooLong: [409, msg('Hai già tenuto gli orari di questo professionista per 90 minuti senza pagare. Potrai prenotarlo di nuovo entro 24 ore')],
  holdWithdrawn: [409, msg('Questo appuntamento non è più disponibile e non si può pagare')],
  nobodyToBlock: [409, msg('Questo cliente non ha un account con cui prenotare online')],
  couponUnavailable: [409, msg('Questo coupon è già stato usato')],
  couponNotValid: [409, msg('Questo coupon non è valido per questo servizio')],
  payAtShopClosed: [409, msg('Con questo professionista non puoi prenotare pagando in studio')],
  payAtShopLost: [409, msg("Dopo un'assenza non puoi più prenotare pagando in studio, finché il professionista non lo riattiva")],
  payAtShopUnconfirmed: [409, msg('Per pagare in studio conferma prima il tuo indirizzo email')],
  payAtShopLimit: [409, msg('Per ora hai raggiunto il limite di prenotazioni da pagare in studio con questo professionista')],
  priceChanged: [409, msg('Il prezzo è cambiato. Controlla il nuovo totale prima di pagare')],
} satisfies ErrorTable;
