import { t } from '@lingui/core/macro';
import { LATE_REFUND_PERCENT } from '#domain/cancellation.ts';
import { VALIDATION_DAYS } from '#domain/life-cycle.ts';
import {
  ANSWER_HOURS,
  FREE_CANCELLATION_HOURS,
  LONGEST_HOLD_DAYS,
  NO_SHOW_REPORT_DAYS,
  REPORT_DAYS,
} from '#domain/limits.ts';

type Question = [question: string, answer: string];

const password = (): Question => [
  t`Ho dimenticato la password`,
  t`Dalla pagina di accesso chiedi un link per sceglierne una nuova. Vale un’ora e si usa una volta sola.`,
];

const cardQuestions = (): Question[] => [
  [
    t`Come annullo, e quanto mi rimborsate?`,
    t`Apri l’appuntamento dal calendario e scegli «Annulla prenotazione»: vedi l’importo prima di confermare. Con più di ${FREE_CANCELLATION_HOURS} ore di anticipo è tutto; dopo, il ${LATE_REFUND_PERCENT}%. Ad appuntamento iniziato non si può più annullare.`,
  ],
  [
    t`Quando arriva il rimborso?`,
    t`Parte subito, verso la carta con cui hai pagato. La banca può impiegare fino a 10 giorni lavorativi per mostrarlo. Lo stato è sempre nella pagina dell’appuntamento.`,
  ],
  [
    t`E se non posso mostrare il QR code?`,
    t`Detta il codice breve stampato sotto il QR. Se hai il telefono scarico, il professionista ti chiede di confermare la visita più tardi, con un tocco.`,
  ],
  [
    t`Il professionista non si è presentato`,
    t`Finito l’orario della visita, ed entro ${REPORT_DAYS} giorni, apri l’appuntamento e segnalalo. Il professionista ha ${ANSWER_HOURS} ore per rispondere: se conferma o non risponde ti rimborsiamo tutto, se lo nega decidiamo noi.`,
  ],
  [
    t`Risulto assente, ma c’ero`,
    t`Apri l’appuntamento e scegli «Contesta l’assenza» entro la data che leggi lì: hai almeno ${NO_SHOW_REPORT_DAYS} giorni. Il professionista legge le tue parole e risponde; se non siete d’accordo decidiamo noi.`,
  ],
  [
    t`Quando viene pagato il professionista?`,
    t`Quando legge il tuo QR code o, se non segnali nulla, ${REPORT_DAYS} giorni dopo la visita. Se prenoti con molto anticipo lo paghiamo ${LONGEST_HOLD_DAYS} giorni dopo il tuo pagamento, e i tuoi rimborsi non cambiano.`,
  ],
];

const shopQuestions = (): Question[] => [
  [
    t`Come funziona il pagamento alla visita?`,
    t`Il professionista può offrirlo ai suoi clienti, se hanno l’email confermata. Prenoti senza carta, paghi direttamente a lui e annulli gratis fino all’inizio. Dopo un’assenza non puoi più prenotare così, finché non lo riattiva.`,
  ],
  [
    t`C’è un problema con una visita pagata in studio`,
    t`Parlane con il professionista: quel denaro non passa da Premura, quindi solo lui può restituirlo o correggere un’assenza. Se non vi capite, scrivici.`,
  ],
  [
    t`Come uso un pacchetto di sedute?`,
    t`Lo compri dal professionista, che ti fissa le sedute e può rimborsarti quelle non usate. Una seduta viene scalata anche se non ti presenti o annulli nelle ultime ${FREE_CANCELLATION_HOURS} ore.`,
  ],
];

/** About a visit that is paid at the shop, Premura's refunds and reports do not apply. */
export const customerQuestions = (isAtShop: boolean): Question[] => [
  ...(isAtShop ? [] : cardQuestions()),
  ...shopQuestions(),
  [
    t`Posso cambiare data?`,
    t`Sì, fino all’inizio: apri l’appuntamento e scegli «Cambia data». Il professionista ti propone tre orari, oppure ti lascia scegliere in autonomia.`,
  ],
  [
    t`Posso prenotare per un familiare?`,
    t`Sì: prima di confermare, sotto «Per chi è?», scegli «Un’altra persona…». Email, QR code e rimborsi arrivano a te.`,
  ],
  [
    t`Chi mi fa la fattura?`,
    t`Il professionista. Se fattura con Premura la trovi in PDF nell’appuntamento e in «Servizi acquistati», e ti avvisiamo quando è pronta: basta che indichi una volta codice fiscale e indirizzo, dal profilo. Altrimenti te la dà lui.`,
  ],
  [
    t`Che cosa mi serve per la detrazione?`,
    t`La fattura, intestata a chi ha ricevuto la cura, e un pagamento tracciabile: i contanti non valgono. In «Servizi acquistati» apri «Le tue fatture»: trovi il totale dell’anno per ogni persona, e le scarichi tutte insieme.`,
  ],
  [
    t`La fattura ha un dato sbagliato`,
    t`Correggi i dati dal profilo, poi chiedi al professionista di rifarla. Una fattura emessa non cambia: ricevi una nota di credito che la annulla, e una fattura nuova.`,
  ],
  [
    t`Non voglio le spese nel 730 precompilato`,
    t`Dal profilo, in «Dati per la fattura», opponiti all’invio al Sistema Tessera Sanitaria. Vale per i professionisti che fatturano con Premura; agli altri dillo di persona.`,
  ],
  password(),
];

export const professionalQuestions = (): Question[] => [
  [
    t`Perché non compaio nelle ricerche?`,
    t`Servono gli orari, almeno un servizio e i pagamenti attivi. In agenda trovi l’elenco di quello che manca.`,
  ],
  [
    t`Ho un imprevisto: che cosa faccio?`,
    t`Apri l’appuntamento e proponi tre nuovi orari, oppure annullalo con un messaggio. Se annulli, o se il cliente non accetta, lo rimborsiamo per intero.`,
  ],
  [
    t`Il cliente non può mostrare il QR code`,
    t`Scrivi il codice breve, oppure chiedigli dall’appuntamento di confermare più tardi. Hai ${VALIDATION_DAYS} giorni di tempo.`,
  ],
  [
    t`Il cliente non si è presentato`,
    t`Dopo l’orario di inizio segna l’assenza. Il cliente viene avvisato: se non la contesta, ricevi l’incasso ${REPORT_DAYS} giorni dopo la visita, e comunque non prima di ${NO_SHOW_REPORT_DAYS} giorni da quando l’hai segnata.`,
  ],
  [
    t`Un cliente dice che non c’ero`,
    t`Trovi la segnalazione in «Da fare», e hai ${ANSWER_HOURS} ore per rispondere. Se confermi o non rispondi lo rimborsiamo per intero; se racconti un’altra versione decidiamo noi, e vi spieghiamo perché.`,
  ],
  [
    t`Quando ricevo i miei incassi?`,
    t`Appena convalidi la visita; senza convalida, dopo ${REPORT_DAYS} giorni. In «Pagamenti» vedi che cosa è in attesa e che cosa ti abbiamo inviato. I bonifici verso la tua banca sono nella dashboard di Stripe.`,
  ],
  [
    t`I miei clienti possono pagare in studio?`,
    t`Sì: attiva «Paga in studio» in «Link e locandina». Vale per chi era già nella tua rubrica o prenota la prima volta dal tuo link, e non c’è commissione.`,
  ],
  [
    t`Dove segno contanti, POS e bonifici?`,
    t`Quando segni un appuntamento come svolto ti chiediamo come ha pagato. In «Cassa» trovi i totali del giorno e chi deve ancora pagare.`,
  ],
  [
    t`Come vendo un pacchetto di sedute?`,
    t`Il primo da «Altri strumenti», poi anche dalla scheda del cliente o da «Cassa». Gli appuntamenti che gli fissi per quel servizio si scalano da soli.`,
  ],
  [
    t`Posso fare le fatture con Premura?`,
    t`Sì: impostale una volta da «Altri strumenti», e fai confermare le scelte al tuo commercialista. Poi le emetti con un clic, o da sole a ogni pagamento. Quelle non sanitarie le carichi tu allo SdI, con il file XML che prepariamo.`,
  ],
  [
    t`Ho sbagliato una fattura`,
    t`Aprila in «Fatture» e correggila: una nota di credito la annulla, e ne emettiamo una nuova. Per un rimborso non devi fare nulla, perché la nota di credito nasce da sé.`,
  ],
  password(),
];
