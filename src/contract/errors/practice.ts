import type { ErrorTable } from './table.ts';

// prettier-ignore
export const PRACTICE_ERRORS = {
  fileMissing: [400, 'Scegli un file', 'Choose a file'],
  fileTooLarge: [413, 'Il file supera i 15 MB', 'The file is over 15 MB'],
  pictureTooLarge: [413, "L'immagine supera i 50 megapixel", 'The picture is over 50 megapixels'],
  notAPicture: [415, "Il contenuto del file non è un'immagine JPEG, PNG o WebP, qualunque sia il suo nome", 'The content of the file is not a JPEG, PNG or WebP picture, whatever its name'],
  notADocument: [415, "Il contenuto del file non è un PDF né un'immagine JPEG, PNG o WebP, qualunque sia il suo nome", 'The content of the file is neither a PDF nor a JPEG, PNG or WebP picture, whatever its name'],
  heicPicture: [415, 'Questa foto è in formato HEIC. Esportala come JPEG e riprova', 'This photo is in HEIC format. Export it as JPEG and try again'],
  damagedPicture: [400, "L'immagine è danneggiata o incompleta", 'The picture is damaged or incomplete'],
  tooManyItems: [409, 'Hai raggiunto il numero massimo. Elimina qualcosa per aggiungere altro', 'You have reached the maximum. Delete something to add more'],
  changedMeanwhile: [409, 'Nel frattempo è stata salvata una modifica più recente. Controlla i dati e salva di nuovo', 'A newer change was saved meanwhile. Check the details and save again'],
  scheduleMissing: [409, "Completa prima gli orari dell'agenda", 'Set your opening hours first'],
  clientExists: [409, 'Hai già un cliente con questo nome e questo recapito', 'You already have a client with this name and contact'],
  clientHasAccount: [409, 'Il nome di questo cliente viene dal suo account Premura', "This client's name comes from their Premura account"],
  clientHasAppointments: [409, 'Questo cliente ha appuntamenti in programma. Annullali prima di eliminarlo', 'This client has appointments ahead. Cancel them before deleting'],
  tooManyClients: [409, 'La rubrica può contenere al massimo 50.000 clienti', 'The client list holds at most 50,000 clients'],
  tooManyRows: [413, 'Il file ha più di 20.000 righe. Dividilo in più file', 'The file has over 20,000 rows. Split it into several files'],
  sheetTooLarge: [413, 'Il foglio è troppo grande una volta aperto. Copia solo le colonne dei clienti in un nuovo file', 'The sheet is too large once opened. Copy only the client columns into a new file'],
  notASpreadsheet: [415, 'Il contenuto del file non è un CSV né un foglio xlsx, oppure è danneggiato', 'The content of the file is neither CSV nor an xlsx sheet, or it is damaged'],
  oldSpreadsheet: [415, 'Questo file è nel vecchio formato xls, oppure ha una password. In Excel salvalo come xlsx, senza password', 'This file is in the old xls format, or has a password. In Excel, save it as xlsx with no password'],
  wrongEncoding: [400, 'Il testo di questo file ha un’altra codifica dei caratteri. Indica con che programma è stato salvato', 'The text of this file is in another character encoding. Say which program saved it'],
  emptyFile: [400, 'Il file è vuoto', 'The file is empty'],
  noNameColumn: [400, 'Non troviamo la colonna dei nomi. Metti sopra ai dati una riga con le intestazioni Nome, Cognome, Telefono, Email', 'We cannot find the column of names. Put a row above the data with the headings First name, Last name, Phone, Email'],
} satisfies ErrorTable;
