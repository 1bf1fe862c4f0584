/** For the demo, whose professional already has Adele and Zaira. No line in Milano starts with these digits. */
const ROWS = [
  'Rubrica dello studio;;;;;;;',
  'Cliente;Nominativo;Recapito;Email;Nato il;Residenza;Inviato da;Note',
  'C001;Adele Ravasi;;adele.ravasi@example.com;14/05/1961;Via Solferino 8;;Lombalgia cronica',
  'C002;Zaira Colombo;;;;;;',
  'C003;Fulvio Serra;02 00009001;fulvio.serra@example;02/11/1974;Corso Lodi 41;Dott. Riva;',
  'C004;Irene Galli;02 00009002 (figlia);;23/07/1939;;;Porta il pacemaker',
  'C005;;02 00009003;;;;;Richiamare',
];

export const exampleList = (): File => new File([ROWS.join('\r\n')], 'esempio.csv', { type: 'text/csv' });
