import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsxFile, { type SheetData } from 'write-excel-file/node';
import type { TextEncoding } from '#domain/clients.ts';
import { readPhoneCell } from './phone-cell.ts';
import { readClientFile } from './read-file.ts';

const read = (content: string | Uint8Array, encoding: TextEncoding = 'utf-8') =>
  readClientFile(Buffer.from(content), { encoding }, '2027-02-09', 'it-IT');

async function contactsIn(...file: Parameters<typeof read>) {
  const { good, bad } = await read(...file);
  expect(bad).toEqual([]);
  return good.map(({ name, details: { phoneNumber, email, notes } }) => [name, phoneNumber, email, notes]);
}

const xlsx = (...sheets: SheetData[]) => writeXlsxFile(sheets.map((data) => ({ data }))).toBuffer();

async function xlsxWithSheet(xml: string) {
  const sheet = strToU8(`<worksheet><sheetData>${xml}</sheetData></worksheet>`);
  return Buffer.from(
    zipSync({ ...unzipSync(await xlsx([['Nome']])), 'xl/worksheets/sheet1.xml': sheet }, { level: 1 }),
  );
}
const textRow = (row: number, text: string, column = 'A') =>
  `<row r="${row}"><c r="${column}${row}" t="inlineStr"><is><t>${text}</t></is></c></row>`;

const TWO = [
  ['Niccolò Perù', '+393331234567', 'n@example.com', 'Spalla; dal 2025'],
  ['Anna De Luca', '+390212345678', null, null],
];
const EXCEL =
  'Clienti dello studio, 2027;;;;\r\n;;;;\r\nCognome;Nome;Cellulare;E-mail;Note\r\n' +
  'Perù;Niccolò;393331234567;N@Example.com ;"Spalla; dal 2025"\r\nDe Luca;Anna;212345678;-;\r\n;;;;\r\nTotale;2;;;\r\n';

describe('files as programs save them', () => {
  test.each<[string, string | Buffer, TextEncoding?]>([
    ['Italian Excel, CSV UTF-8', `\uFEFF${EXCEL}`],
    ['Italian Excel on Windows', Buffer.from(EXCEL, 'latin1'), 'windows-1252'],
    [
      'Excel on a Mac',
      Buffer.from(EXCEL.replace('ù', '\u009D').replace('ò', '\u0098').replaceAll('\n', ''), 'latin1'),
      'macintosh',
    ],
    ['Unicode text', Buffer.from(`\uFEFF${EXCEL.replaceAll(/;(?! dal)/g, '\t')}`, 'utf16le'), 'utf-16le'],
    [
      'Google Contacts',
      'First Name,Middle Name,Last Name,Phonetic First Name,Notes,Labels,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value\n' +
        'Niccolò,,Perù,,Spalla; dal 2025,* myContacts,* Home,n@example.com,Mobile,\u202A+39 333 123 4567\u202C ::: 3331234567\n' +
        'Anna,,De Luca,,,* myContacts,,,Home,02 1234 5678\n',
    ],
    [
      "Google's older layout",
      'Name,Given Name,Family Name,Notes,E-mail 1 - Type,E-mail 1 - Value,Phone 1 - Type,Phone 1 - Value\n' +
        'Niccolò Perù,Niccolò,Perù,Spalla; dal 2025,*,n@example.com,Mobile,+393331234567\nAnna De Luca,Anna,De Luca,,,,Home,0212345678',
    ],
    [
      'typed by hand, with the headings repeated',
      'sep=,\nNOME CLIENTE, Tel., Mail, Appunti\nNiccolò  Perù, 333/1234567, <n@example.com>, "Spalla; dal 2025"\n' +
        'NOME CLIENTE, Tel., Mail, Appunti\nAnna De Luca,="0212345678",n/d',
    ],
  ])('%s', async (_, content, encoding) => {
    expect(await contactsIn(content, encoding)).toEqual(TWO);
  });

  test('xlsx with a cover sheet, a title, and phones stored as numbers', async () => {
    const file = await xlsx(
      [['Leggimi']],
      [
        ['Rubrica'],
        [],
        [null, 'Nome e cognome', 'Telefono', 'Email', 'Note'],
        [null, 'Niccolò Perù', 393_331_234_567, 'n@example.com', 'Spalla; dal 2025'],
        [null, 'Anna De Luca', 212_345_678],
      ],
    );
    expect(await contactsIn(file)).toEqual(TWO);
    expect((await read(file)).good.map(({ row }) => row)).toEqual([4, 5]);
  });

  test('formatting down to the last row is no data', async () => {
    const file = await xlsxWithSheet(
      `${textRow(1, 'Nome')}${textRow(2, 'Anna')}<row r="1048576"><c r="H1048576" s="0"/></row>`,
    );
    expect(await contactsIn(file)).toEqual([['Anna', null, null, null]]);
  });

  test.each([
    'Pazienti;Cellulare/WhatsApp;E-mail personale;Note cliniche',
    'Clienti\nAssistito;Recapiti telefonici;Mail;Note varie',
    'Nominativi;Cell/Tel;Email;Note',
    'Nomi;Contatto telefonico;Email;Note',
  ])("a practice's own headings: %j", async (headings) => {
    expect(await contactsIn(`${headings}\nNiccolò Perù;3331234567;n@example.com;"Spalla; dal 2025"`)).toEqual([TWO[0]]);
  });

  test.each([
    ['dice "bene"', 'dice "bene"'],
    ['tacco da 3"', 'tacco da 3"'],
    ['"anca;\r\npiede"', 'anca;\npiede'],
  ])('a stray quote swallows no row, with %j further down', async (cell, notes) => {
    const file = `Nome;Tel;Note\r\n\r\nUgo Perù;3201112233;"spalla\r\nEva Po;3201112244;ok\r\n\r\nIda Re;;${cell}\r\nZoe Re;;`;
    expect((await read(file)).good.map(({ row, name, details }) => [row, name, details.notes])).toEqual([
      [3, 'Ugo Perù', 'spalla'],
      [4, 'Eva Po', 'ok'],
      [6, 'Ida Re', notes],
      [7, 'Zoe Re', null],
    ]);
  });

  test.each([
    ['Nome;Note\nUgo Re;"spalla\nEva Po;3"', ['Ugo Re', 'Eva Po']],
    ['Nome;Note;Tel\nugo re;"spalla;3201112233\neva po;;3201112244\nida re;3";', ['ugo re', 'eva po', 'ida re']],
    ['Nome\n"Ugo Re\nEva Po\nIda "Dada" Re', ['Ugo Re', 'Eva Po', 'Ida "Dada" Re']],
    ['Nome,Tel,Note\nUgo Re,3201112233,"spalla\nanca, piede, mano\nEva Po, 3201112244"', ['Ugo Re']],
    ['Nome,Note\nUgo Re,"""bene"" dice\nSpalla, anca"', ['Ugo Re']],
  ])('the lines in quotes of %j are told from rows', async (file, names) => {
    expect((await contactsIn(file)).map(([name]) => name)).toEqual(names);
  });

  test('a title above a single column is no heading', async () => {
    expect(await contactsIn('Clienti\nNome\nAnna')).toEqual([['Anna', null, null, null]]);
  });

  test.each([
    ['333 1234567 (figlia)', '+393331234567', '333 1234567 (figlia)'],
    ['moglie: 333 1234567', '+393331234567', 'moglie: 333 1234567'],
    ['333 1234567 / 347 1234567 marito', '+393331234567', '347 1234567 marito'],
    ['3331234567 3471234567', '+393331234567', '+393471234567'],
    ['333 1234567 o 347 1234567', '+393331234567', '+393471234567'],
    ['no', null, null],
  ])('the phone cell "%s" keeps all that it says', async (cell, phone, notes) => {
    expect(await contactsIn(`Nome;Tel\nAnna;${cell}`)).toEqual([['Anna', phone, null, notes]]);
  });

  test('further phones go to the notes, after text that stays as it is', async () => {
    const file = 'Nome;Telefono 2;Telefono 1;Note\nTotal Fitness;02 12345678;333 1234567 / 347 1234567;Medico 👩‍⚕️';
    expect(await contactsIn(file)).toEqual([
      ['Total Fitness', '+393331234567', null, 'Medico 👩‍⚕️\n+393471234567\n+390212345678'],
    ]);
  });
});

test.each([
  ['3931234567', '+393931234567'],
  ['393931234567', '+393931234567'],
  ['0039 333 1234567', '+393331234567'],
  ['41791234567', '+41791234567'],
  ['33612345678', '+33612345678'],
  ['3.331.234.567', '+393331234567'],
  ['3.331.234.567,00', '+393331234567'],
  ['3331234567.0', '+393331234567'],
  ['3,331234567E+09', '+393331234567'],
  ['cell. 333 1234567', '+393331234567'],
  ['(+39) 333 1234567', '+393331234567'],
  ['551234567', '+390551234567'],
])('the phone %s is %s', (cell, value) => {
  expect(readPhoneCell(cell)).toEqual({ value });
});

test('each row is good, bad or skipped, by the number that a spreadsheet shows past empty rows and long notes', async () => {
  const { good, bad, skipped } = await read(
    'Titolo\n\nNome;Telefono;Email;Note\nAnna;;;"una\ndue"\nBice;3,93331E+11\n\nCarlo;12\n;3331234567\nDino;;dino@\n```\n' +
      `Eva;;;${'x'.repeat(2001)}\nNome;Telefono;Email;Note\nTotale;5`,
  );
  expect(good.map(({ row, details, unread }) => [row, details.notes, unread[0]?.fault.problem])).toEqual([
    [4, 'una\ndue', undefined],
    [5, 'Telefono: 3,93331E+11', 'phoneRounded'],
    [7, 'Telefono: 12', 'phoneInvalid'],
    [9, 'Email: dino@', 'emailInvalid'],
  ]);
  expect([...bad, ...skipped].map(({ row, fault }) => [row, fault.problem])).toEqual([
    [8, 'nameMissing'],
    [10, 'nameMissing'],
    [11, 'notesFull'],
    [1, 'rowAboveHeadings'],
    [12, 'rowOfHeadings'],
    [13, 'rowOfTotals'],
  ]);
});

describe('refusals', () => {
  const names = (count: number) => Array.from({ length: count }, (_, index) => `Cliente ${index}`);

  const LONG_TEXT = 'x'.repeat(1_000_000);

  /** 70 MB of spaces, in an archive that declares one byte for each part. */
  async function lyingArchive() {
    const archive = await xlsxWithSheet(' '.repeat(70_000_000));
    for (const [signature, sizeAt] of [
      ['PK\u0001\u0002', 24],
      ['PK\u0003\u0004', 22],
    ] as const) {
      for (let at = archive.indexOf(signature); at >= 0; at = archive.indexOf(signature, at + 1))
        archive.writeUInt32LE(1, at + sizeAt);
    }
    return archive;
  }

  test.each<[string, string, () => string | Buffer | Promise<Buffer>]>([
    ['nothing', 'emptyFile', () => '\n'],
    ['no headings', 'noNameColumn', () => 'Anna;3331234567'],
    ['another encoding', 'wrongEncoding', () => Buffer.from(EXCEL, 'latin1')],
    ['a PDF', 'notASpreadsheet', () => '%PDF-1.7\n'],
    ['an xls', 'oldSpreadsheet', () => Buffer.from('d0cf11e0a1b11ae1'.padEnd(64, '0'), 'hex')],
    ['half an xlsx', 'notASpreadsheet', async () => (await xlsx([['Nome']])).subarray(0, 900)],
    ['a CSV of 20,001 clients', 'tooManyRows', () => ['Nome', ...names(20_001)].join('\n')],
    [
      'an xlsx of 30,000',
      'tooManyRows',
      () =>
        xlsxWithSheet(
          names(30_000)
            .map((name, at) => textRow(at + 1, name))
            .join(''),
        ),
    ],
    ['one cell in the far corner', 'sheetTooLarge', () => xlsxWithSheet(textRow(1_000_000, 'Nome', 'XFD'))],
    ['201 columns', 'sheetTooLarge', () => `Nome${';a'.repeat(200)}\nAnna${';b'.repeat(200)}`],
    ['one long text in every cell', 'sheetTooLarge', () => xlsx(Array.from({ length: 70 }, () => [LONG_TEXT]))],
    ['201 stray quotes', 'notASpreadsheet', () => `Nome;Note\n${'Eva Po;"a\n'.repeat(201)}Ada Re;b"`],
    ['20,001 cards', 'tooManyRows', () => 'BEGIN:VCARD\nFN:Anna\nEND:VCARD\n'.repeat(20_001)],
    ['a row past the last', 'notASpreadsheet', () => xlsxWithSheet('<row r="2e9"/>')],
    ['an archive that unpacks to more than it says', 'sheetTooLarge', lyingArchive],
  ])('%s: %s', async (_, code, content) => {
    await expect(read(await content())).rejects.toMatchObject({ code });
  });

  test('a quote that is never closed is reported by its row', async () => {
    await expect(read('Nome;Note\nAnna;\n\nBice;"aperta\nCarlo;')).rejects.toMatchObject({
      problems: { file: { problem: 'rowUnreadable', limit: 4 } },
    });
  });
});
