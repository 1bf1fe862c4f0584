import { type Message, msg } from '#domain/message.ts';
import type { RefusalCode } from './refusal.ts';

/** What the backoffice is answered. They are not in the contract's table, which customers download. `invalid` names its field. */
// prettier-ignore
export const REFUSAL_WORDS: Record<Exclude<RefusalCode, 'invalid'>, readonly [status: number, message: Message]> = {
  notFound: [404, msg('Non esiste, o non è più in attesa. Ricarica la pagina')],
  accountNotFound: [404, msg('Nessun cliente o professionista ha questa email o questo id')],
  categoryNotFound: [404, msg('Questa categoria non esiste')],
  categoryAmbiguous: [409, msg('Più categorie hanno questo nome: usa quello italiano')],
  changedMeanwhile: [409, msg('Qualcosa è cambiato da quando hai aperto la pagina, e non abbiamo fatto nulla. Controlla i nuovi dati')],
  addressTaken: [409, msg('Questo indirizzo ha già un account')],
  searchTooWide: [400, msg('Troppe persone corrispondono: aggiungi il nome, oppure cerca per email')],
  nameTaken: [409, msg('Questo nome è già usato, forse da una voce disattivata')],
  nothingToChange: [400, msg('Indica che cosa cambiare')],
  defaultCommission: [409, msg('La commissione predefinita non si può disattivare')],
  notACustomer: [409, msg('Solo un cliente può avere un coupon')],
  couponTaken: [409, msg('Questo coupon è in uso o è già stato usato')],
  alreadySuspended: [409, msg('Questo account è già sospeso, o è stato eliminato')],
  notSuspended: [409, msg('Questo account non è sospeso, o è stato eliminato')],
  noLogin: [409, msg('Questo account è stato eliminato')],
  addressDisowned: [409, msg("L'indirizzo di questo account è di un'altra persona")],
  registrationMissing: [404, msg('Questo professionista non ha indicato ordine e numero di iscrizione')],
  registrationChanged: [409, msg('Il professionista ha cambiato questi dati nel frattempo: controllali di nuovo')],
  registrationDecided: [409, msg('Su questi dati è già stata presa una decisione')],
  registrationNotApproved: [409, msg("Non c'è un'approvazione da revocare")],
  registrationTaken: [409, msg('Questa iscrizione è già approvata per un altro professionista: revoca prima quella')],
  caseClosed: [409, msg('Questo caso è già chiuso')],
  decisionNotPossible: [409, msg('Questo caso non si può decidere così')],
  amountNotRefundable: [409, msg("L'importo deve essere maggiore di zero e non superare quanto resta da rimborsare")],
  answerRefused: [409, msg('Stripe ha rifiutato la risposta. Controlla la contestazione nella sua dashboard')],
  disputeNotAnswerable: [409, msg('La banca non accetta più una risposta, o questo caso non è una contestazione della carta')],
  paymentDisputed: [409, msg('Il cliente ha contestato il pagamento: non si può rimborsare finché la banca non decide')],
  refundOutOfRange: [400, msg("L'importo deve essere tra un centesimo e quanto resta da rimborsare")],
  noDebt: [409, msg('Questo account non ha debiti')],
  directBooking: [409, msg('È una prenotazione diretta: il denaro non è passato da Premura, e la annulla il professionista')],
  nothingToRefund: [409, msg('Non resta nulla da rimborsare')],
  refundNotFailed: [409, msg('Questo rimborso non risulta più fallito')],
};
