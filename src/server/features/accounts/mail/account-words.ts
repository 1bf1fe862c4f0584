import type { Translated } from '#domain/locale.ts';

export interface AccountWords {
  subject: Translated;
  body: Translated;
  /** Of the button. */
  label: Translated;
}

const WELCOME: Translated = ['Ti diamo il benvenuto su Premura', 'Welcome to Premura'];
const CONFIRM: Translated = ["Conferma l'indirizzo", 'Confirm the address'];
const SUPPORT: Translated = ["Contatta l'assistenza", 'Contact support'];

export const ACCOUNT_WORDS = {
  welcome: {
    subject: WELCOME,
    body: [
      'Il tuo account è pronto. Conferma questo indirizzo e riceverai qui i dettagli di ogni appuntamento: apri il link, oppure scrivi il codice su Premura. Valgono tre giorni.',
      'Your account is ready. Confirm this address and the details of each appointment will reach you here: open the link, or type the code into Premura. Both work for three days.',
    ],
    label: CONFIRM,
  },
  welcomeConfirmed: {
    subject: WELCOME,
    body: ['Il tuo account è pronto.', 'Your account is ready.'],
    label: ['Comincia', 'Get started'],
  },
  confirmEmail: {
    subject: ['Conferma il tuo indirizzo email', 'Confirm your e-mail address'],
    body: [
      'Apri il link, oppure scrivi il codice su Premura. Valgono tre giorni. Non dare il codice a nessuno.',
      'Open the link, or type the code into Premura. Both work for three days. Give the code to nobody.',
    ],
    label: CONFIRM,
  },
  confirmNewEmail: {
    subject: ['Conferma il tuo nuovo indirizzo email', 'Confirm your new e-mail address'],
    body: [
      "Scrivi il codice su Premura, oppure apri il link. Valgono tre giorni. Finché non confermi, accedi con l'indirizzo di prima. Non dare il codice a nessuno.",
      'Type the code into Premura, or open the link. Both work for three days. Until you confirm, log in with your former address. Give the code to nobody.',
    ],
    label: CONFIRM,
  },
  emailChanged: {
    subject: ["L'email del tuo account è stata cambiata", "Your account's e-mail has been changed"],
    body: [
      "Il tuo account ora usa un altro indirizzo, e qui non ti scriveremo più. Se non l'hai fatto tu, scrivici subito.",
      'Your account now uses another address, and we will no longer write to this one. If it was not you, write to us at once.',
    ],
    label: SUPPORT,
  },
  passwordReset: {
    subject: ['Reimposta la tua password', 'Reset your password'],
    body: [
      "Usa questo link per scegliere una nuova password. Vale un'ora e una sola volta. Se non l'hai chiesto tu, ignora questa email.",
      'Use this link to choose a new password. It works once, for an hour. If you did not ask for it, ignore this e-mail.',
    ],
    label: ['Scegli la password', 'Choose a password'],
  },
  passwordChanged: {
    subject: ['La tua password è stata cambiata', 'Your password has been changed'],
    body: [
      "La password del tuo account è appena stata cambiata. Se avevi un link privato del calendario, non funziona più: creane uno nuovo dal profilo. Se non l'hai cambiata tu, scrivici subito.",
      'The password of your account has just been changed. If you had a private calendar link, it no longer works: make a new one in your profile. If it was not you, write to us at once.',
    ],
    label: SUPPORT,
  },
  secondFactorOn: {
    subject: ['La verifica in due passaggi è attiva', 'Two-step verification is on'],
    body: [
      "D'ora in poi per accedere serve anche il codice della tua app di autenticazione. Se non l'hai attivata tu, scrivici subito.",
      'From now on, logging in also takes the code from your authenticator app. If it was not you who turned it on, write to us at once.',
    ],
    label: SUPPORT,
  },
  secondFactorOff: {
    subject: ['La verifica in due passaggi è stata disattivata', 'Two-step verification has been turned off'],
    body: [
      "Per accedere ora basta la password. Se non l'hai chiesto tu, scrivici subito.",
      'The password is now enough to log in. If you did not ask for this, write to us at once.',
    ],
    label: SUPPORT,
  },
  secondFactorGuessed: {
    subject: ['Troppi codici sbagliati sul tuo account', 'Too many wrong codes on your account'],
    body: [
      'Qualcuno ha dato la tua password giusta, poi ha sbagliato più volte il codice di verifica. Se non eri tu, cambia subito la password.',
      'Somebody gave your right password, then got the verification code wrong several times. If it was not you, change your password at once.',
    ],
    label: ['Cambia la password', 'Change the password'],
  },
  paymentsStopped: {
    subject: ['Stripe ha sospeso i tuoi pagamenti', 'Stripe has paused your payments'],
    body: [
      'Di solito succede quando manca un dato o un documento. Finché non li riattivi non compari nelle ricerche e non ricevi nuove prenotazioni; quelle che hai già restano valide.',
      'This usually means that a detail or a document is missing. Until you enable them again you do not appear in searches and get no new bookings; those you already have still stand.',
    ],
    label: ['Riattiva i pagamenti', 'Enable payments again'],
  },
} satisfies Record<string, AccountWords>;
