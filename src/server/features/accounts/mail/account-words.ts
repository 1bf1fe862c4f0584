import { type Message, msg } from '#domain/message.ts';

export interface AccountWords {
  subject: Message;
  body: Message;
  /** Of the button. */
  label: Message;
}

const WELCOME = msg('Ti diamo il benvenuto su Premura');
const CONFIRM = msg("Conferma l'indirizzo");
const SUPPORT = msg("Contatta l'assistenza");

export const ACCOUNT_WORDS = {
  welcome: {
    subject: WELCOME,
    body: msg(
      'Il tuo account è pronto. Conferma questo indirizzo e riceverai qui i dettagli di ogni appuntamento: apri il link, oppure scrivi il codice su Premura. Valgono tre giorni.',
    ),
    label: CONFIRM,
  },
  welcomeConfirmed: {
    subject: WELCOME,
    body: msg('Il tuo account è pronto.'),
    label: msg('Comincia'),
  },
  confirmEmail: {
    subject: msg('Conferma il tuo indirizzo email'),
    body: msg('Apri il link, oppure scrivi il codice su Premura. Valgono tre giorni. Non dare il codice a nessuno.'),
    label: CONFIRM,
  },
  confirmNewEmail: {
    subject: msg('Conferma il tuo nuovo indirizzo email'),
    body: msg(
      "Scrivi il codice su Premura, oppure apri il link. Valgono tre giorni. Finché non confermi, accedi con l'indirizzo di prima. Non dare il codice a nessuno.",
    ),
    label: CONFIRM,
  },
  emailChanged: {
    subject: msg("L'email del tuo account è stata cambiata"),
    body: msg(
      "Il tuo account ora usa un altro indirizzo, e qui non ti scriveremo più. Se non l'hai fatto tu, scrivici subito.",
    ),
    label: SUPPORT,
  },
  passwordReset: {
    subject: msg('Reimposta la tua password'),
    body: msg(
      "Usa questo link per scegliere una nuova password. Vale un'ora e una sola volta. Se non l'hai chiesto tu, ignora questa email.",
    ),
    label: msg('Scegli la password'),
  },
  passwordChanged: {
    subject: msg('La tua password è stata cambiata'),
    body: msg(
      "La password del tuo account è appena stata cambiata. Se avevi un link privato del calendario, non funziona più: creane uno nuovo dal profilo. Se non l'hai cambiata tu, scrivici subito.",
    ),
    label: SUPPORT,
  },
  secondFactorOn: {
    subject: msg('La verifica in due passaggi è attiva'),
    body: msg(
      "D'ora in poi per accedere serve anche il codice della tua app di autenticazione. Se non l'hai attivata tu, scrivici subito.",
    ),
    label: SUPPORT,
  },
  secondFactorOff: {
    subject: msg('La verifica in due passaggi è stata disattivata'),
    body: msg("Per accedere ora basta la password. Se non l'hai chiesto tu, scrivici subito."),
    label: SUPPORT,
  },
  secondFactorGuessed: {
    subject: msg('Troppi codici sbagliati sul tuo account'),
    body: msg(
      'Qualcuno ha dato la tua password giusta, poi ha sbagliato più volte il codice di verifica. Se non eri tu, cambia subito la password.',
    ),
    label: msg('Cambia la password'),
  },
  adminCodeGuessed: {
    subject: msg('Troppi codici sbagliati sul tuo account'),
    body: msg(
      'Qualcuno ha dato al backoffice la tua password giusta, poi ha sbagliato più volte il codice di verifica. Se non eri tu, chiedi subito a chi gestisce il server di eseguire «premura admins reset».',
    ),
    label: SUPPORT,
  },
  paymentsStopped: {
    subject: msg('Stripe ha sospeso i tuoi pagamenti'),
    body: msg(
      'Di solito succede quando manca un dato o un documento. Finché non li riattivi non compari nelle ricerche e non ricevi nuove prenotazioni; quelle che hai già restano valide.',
    ),
    label: msg('Riattiva i pagamenti'),
  },
} satisfies Record<string, AccountWords>;
