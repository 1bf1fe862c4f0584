import { type Locale, translate, type Translated } from './locale.ts';

/** What can be wrong with one field. Forms and the server word it alike; `{limit}` is filled in. */
const PROBLEMS = {
  required: ['Campo obbligatorio', 'Required field'],
  requiredField: ['Campo obbligatorio: spunta la casella per continuare', 'Required: tick the box to continue'],
  invalid: ['Valore non valido', 'This value is not valid'],
  tooLong: ['Al massimo {limit} caratteri', 'At most {limit} characters'],
  tooSmall: ['Il minimo è {limit}', 'The minimum is {limit}'],
  tooLarge: ['Il massimo è {limit}', 'The maximum is {limit}'],
  tooFew: ['Ne servono almeno {limit}', 'At least {limit} are needed'],
  tooMany: ['Al massimo {limit} elementi', 'At most {limit} items'],
  notAStep: ['Usa un multiplo di {limit}', 'Use a multiple of {limit}'],
  notWholeNumber: ['Inserisci un numero intero', 'Enter a whole number'],
  notFound: ['Questa scelta non è più disponibile', 'This choice is no longer available'],

  emailInvalid: ['Email non valida', 'Invalid e-mail address'],
  emailTaken: ['Email o username già presenti', 'This e-mail is already registered'],
  passwordInvalid: ['Password non valida', 'Invalid password'],
  passwordMismatch: ['La password deve coincidere', 'The passwords must match'],
  passwordWrong: ['La password attuale non è corretta', 'The current password is not correct'],
  codeWrong: ['Il codice non è corretto o è scaduto', 'The code is wrong or has expired'],
  codeUsed: ['Questo codice è già stato usato: aspetta il prossimo', 'This code has been used: wait for the next one'],
  sameEmail: ['È già il tuo indirizzo', 'This is already your address'],
  phoneMismatch: ['Non è il numero che hai dato prenotando', 'This is not the number that you gave when booking'],
  phoneInvalid: [
    'Numero di telefono non valido. Per un numero estero scrivi il prefisso, come +41',
    'Invalid phone number. For a number outside Italy add its prefix, such as +41',
  ],
  phoneRounded: [
    'Excel ha arrotondato questo numero e le ultime cifre sono perse. Formatta la colonna come Testo e riscrivilo',
    'Excel rounded this number and its last digits are lost. Format the column as Text and type it again',
  ],
  nameIsPhone: ['Questo è un numero di telefono: scrivi anche un nome', 'This is a phone number: give a name too'],
  namesakes: [
    "Hai più clienti con questo nome: scegline uno dall'elenco, o aggiungine un altro",
    'Several of your clients have this name: pick one from the list, or add another',
  ],
  nameMissing: ['Manca il nome', 'The name is missing'],
  rowUnreadable: [
    'La riga {limit} non si legge: cerca delle virgolette aperte e mai chiuse',
    'Row {limit} cannot be read: look for a quote that is opened and never closed',
  ],
  coordinatesInvalid: ["Scegli l'indirizzo tra quelli suggeriti", 'Pick the address from the suggestions'],
  outOfRange: [
    'Questo indirizzo è fuori dalla zona che il professionista raggiunge',
    'This address is outside the area that the professional covers',
  ],

  vatNumberFormat: ['La partita IVA ha 11 cifre', 'A VAT number has 11 digits'],
  vatNumberCheck: [
    'Partita IVA non valida: la cifra di controllo non torna, ricontrolla le cifre',
    'Invalid VAT number: its check digit does not match, so look for a typo',
  ],
  fiscalCodeFormat: [
    'Il codice fiscale ha 16 caratteri, come RSSMRA80A01H501U',
    'A tax code has 16 characters, such as RSSMRA80A01H501U',
  ],
  fiscalCodeCheck: [
    'Codice fiscale non valido: il carattere di controllo non torna, ricontrolla lettere e cifre',
    'Invalid tax code: its check letter does not match, so look for a typo',
  ],
  sdiInvalid: [
    'Il codice SDI ha 7 caratteri. Se usi solo la PEC scrivi 0000000',
    'An SDI code has 7 characters. If you only use PEC, enter 0000000',
  ],

  priceUnreadable: ['Inserisci un numero valido, come 45 o 45,50', 'Enter a valid number, such as 45 or 45.50'],
  priceAmbiguous: [
    'Intendi {limit} euro o una cifra con i decimali? Scrivi {limit} senza separatori, oppure usa due decimali',
    'Do you mean {limit} euros or an amount with decimals? Write {limit} with no separator, or use two decimals',
  ],
  priceRange: ['Il prezzo va da 1 € a 10.000 €', 'The price runs from €1 to €10,000'],

  dateInvalid: ['Data non valida: scrivila come 09/02/2027', 'Invalid date: write it day first, as 09/02/2027'],
  instantInvalid: [
    'Data e ora non valide: usa il formato ISO 8601 con il fuso, come 2027-02-09T10:00:00+01:00',
    'Invalid date and time: use ISO 8601 with an offset, such as 2027-02-09T10:00:00+01:00',
  ],
  timeInvalid: ['Orario non valido: scrivilo come 09:30', 'Invalid time: write it as 09:30'],
  offGrid: ["Gli orari vanno di quarto d'ora in quarto d'ora", 'Times go in steps of 15 minutes'],
  endBeforeStart: ["La fine deve venire dopo l'inizio", 'The end must come after the start'],
  rangeTooLong: ['Il periodo può durare al massimo {limit} giorni', 'The period can last at most {limit} days'],
  inThePast: ['Questa data è già passata', 'This date has passed'],
  pastMidnight: ["Un'apertura finisce al più tardi a mezzanotte", 'An opening ends at midnight at the latest'],
  morningTooLate: ['La mattina finisce al più tardi alle 13:00', 'The morning ends at 13:00 at the latest'],
  halvesOverlap: [
    'Il pomeriggio non può iniziare prima della fine della mattina',
    'The afternoon cannot start before the morning ends',
  ],
  weekDayRepeated: ['Ogni giorno può stare in una sola fascia', 'Each weekday can be in one entry only'],
  noticeTooLong: [
    'Il preavviso deve essere più breve dell’anticipo massimo, altrimenti nessuno può prenotare',
    'The notice must be shorter than how far ahead customers can book, or nobody can book at all',
  ],
  noRange: [
    'Con 0 km non raggiungi nessuno: scegli un raggio, oppure togli le visite a domicilio',
    'With 0 km you reach nobody: choose a range, or turn home visits off',
  ],
  streetMissing: [
    'Per lo studio servono anche via e numero civico, come «Via Roma 12, Milano»',
    'A shop needs its street and number too, such as “Via Roma 12, Milano”',
  ],
  changedMeanwhile: ['È stato modificato nel frattempo', 'This was changed meanwhile'],
  noMode: ['Scegli almeno una modalità: a domicilio o in studio', 'Choose at least one: home visits or your shop'],
  moveOptionsInvalid: [
    'Scegli esattamente 3 orari diversi tra loro e da quello attuale',
    'Pick exactly 3 times, all different from each other and from the current one',
  ],
} satisfies Record<string, Translated>;

export type ProblemCode = keyof typeof PROBLEMS;

export interface Problem {
  problem: ProblemCode;
  limit?: number;
}

/** What a reader makes of typed text: the clean value, or why there is none. */
export type Reading<Value> = { value: Value } | Problem;

export const isProblem = <Value>(reading: Reading<Value>): reading is Problem => 'problem' in reading;

export function describeProblem({ problem, limit }: Problem, locale: Locale): string {
  return translate(PROBLEMS[problem], locale).replaceAll('{limit}', String(limit));
}
