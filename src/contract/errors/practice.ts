import { msg } from '#domain/message.ts';
import type { ErrorTable } from './table.ts';

// prettier-ignore
export const PRACTICE_ERRORS = {
  fileMissing: [400, msg('Scegli un file')],
  fileTooLarge: [413, msg('Il file supera i 15 MB')],
  pictureTooLarge: [413, msg("L'immagine supera i 50 megapixel")],
  notAPicture: [415, msg("Il contenuto del file non è un'immagine JPEG, PNG o WebP, qualunque sia il suo nome")],
  notADocument: [415, msg("Il contenuto del file non è un PDF né un'immagine JPEG, PNG o WebP, qualunque sia il suo nome")],
  heicPicture: [415, msg('Questa foto è in formato HEIC. Esportala come JPEG e riprova')],
  damagedPicture: [400, msg("L'immagine è danneggiata o incompleta")],
  tooManyItems: [409, msg('Hai raggiunto il numero massimo. Elimina qualcosa per aggiungere altro')],
  changedMeanwhile: [409, msg('Nel frattempo è stata salvata una modifica più recente. Controlla i dati e salva di nuovo')],
  scheduleMissing: [409, msg("Completa prima gli orari dell'agenda")],
  registrationNotNeeded: [409, msg('Per la tua categoria e la tua professione non serve l’iscrizione a un albo')],
  attachmentExists: [409, msg('Questo file è già tra gli allegati del cliente')],
  tooManyAttachments: [409, msg('Un cliente può avere al massimo 50 allegati')],
  attachmentsFull: [409, msg('Lo spazio per gli allegati è finito: 500 MB o 10.000 file in tutto. Scarica ed elimina quelli che non ti servono più')],
  clientExists: [409, msg('Hai già un cliente con questo nome e questo recapito')],
  clientHasAccount: [409, msg('Il nome di questo cliente viene dal suo account Premura')],
  clientHasAppointments: [409, msg('Questo cliente ha appuntamenti in programma. Annullali prima di eliminarlo')],
  tooManyClients: [409, msg('La rubrica può contenere al massimo 50.000 clienti')],
  tooManyRows: [413, msg('Il file ha più di 20.000 righe. Dividilo in più file')],
  sheetTooLarge: [413, msg('Il foglio è troppo grande una volta aperto. Copia solo le colonne dei clienti in un nuovo file')],
  notASpreadsheet: [415, msg('Il contenuto del file non è un CSV né un foglio xlsx, oppure è danneggiato')],
  oldSpreadsheet: [415, msg('Questo file è nel vecchio formato xls, oppure ha una password. In Excel salvalo come xlsx, senza password')],
  wrongEncoding: [400, msg('Il testo di questo file ha un’altra codifica dei caratteri. Indica con che programma è stato salvato')],
  emptyFile: [400, msg('Il file è vuoto')],
  noNameColumn: [400, msg('Non troviamo la colonna dei nomi. Metti sopra ai dati una riga con le intestazioni Nome, Cognome, Telefono, Email')],
} satisfies ErrorTable;
