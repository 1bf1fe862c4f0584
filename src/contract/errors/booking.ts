import type { ErrorTable } from './table.ts';

// prettier-ignore
export const BOOKING_ERRORS = {
  professionalUnavailable: [409, 'Questo professionista al momento non accetta prenotazioni', 'This professional is not taking bookings right now'],
  modeUnavailable: [409, 'Il professionista non offre questa modalità', 'The professional does not offer this kind of visit'],
  offGrid: [400, "Gli appuntamenti iniziano di quarto d'ora in quarto d'ora", 'Appointments start on the quarter hour'],
  tooSoon: [409, 'È troppo tardi per prenotare questo orario. Scegline uno più avanti', 'It is too late to book this time. Pick a later one'],
  tooFarAhead: [409, "L'agenda non è ancora aperta per questa data", 'The calendar is not open for this date yet'],
  outsideHours: [409, 'Il professionista non riceve in questo orario', 'The professional is not working at this time'],
  overlappingReservation: [409, 'Non è stato possibile effettuare la prenotazione: cambia orario o giorno', 'The booking could not be made: change the time or the day'],
  tooManyHolds: [409, 'Hai già 3 prenotazioni da pagare. Completane o annullane una dal tuo calendario', 'You already have 3 bookings awaiting payment. Complete or release one from your calendar'],
  heldTooLong: [409, 'Hai già tenuto gli orari di questo professionista per 90 minuti senza pagare. Potrai prenotarlo di nuovo entro 24 ore', "You have already held this professional's time for 90 minutes without paying. You can book them again within 24 hours"],
  holdWithdrawn: [409, 'Questo appuntamento non è più disponibile e non si può pagare', 'This appointment is no longer available and cannot be paid for'],
  nobodyToBlock: [409, 'Questo cliente non ha un account con cui prenotare online', 'This client has no account to book online with'],
  couponUnavailable: [409, 'Questo coupon è già stato usato', 'This coupon has already been used'],
  couponNotValid: [409, 'Questo coupon non è valido per questo servizio', 'This coupon is not valid for this service'],
  priceChanged: [409, 'Il prezzo è cambiato. Controlla il nuovo totale prima di pagare', 'The price has changed. Check the new total before you pay'],
} satisfies ErrorTable;
