import { describe, expect, test } from 'vitest';
import writeXlsxFile, { type SheetData } from 'write-excel-file/node';
import type { ImportOptions } from '#contract/models/client-import.ts';
import { formatAddress } from '#domain/client-details.ts';
import { readClientFile } from './read-file.ts';

const read = (content: string | Buffer, options: ImportOptions = { preview: true }) =>
  readClientFile(Buffer.from(content), options, '2027-02-09', 'it-IT');

/** Each client as the values that it has, in one line. */
async function clientsIn(...file: Parameters<typeof read>) {
  const { good } = await read(...file);
  return good.map(({ name, details: { billingAddress, notes, ...rest } }) =>
    [name, ...Object.values(rest), billingAddress && formatAddress(billingAddress), notes].filter(Boolean).join(' | '),
  );
}

describe('columns are judged by their cells', () => {
  test.each([
    ['a phone under a heading for names', 'Nome;Contatto\nEva Po;3201112233', 'Eva Po | +393201112233'],
    ['a code under a heading for names', 'Paziente;Nominativo\nP-17;Eva Po', 'Eva Po | Paziente: P-17'],
    ["a parent's name", 'Nome (madre);Nome;Cognome\nAda;Eva;Po', 'Eva Po | Nome (madre): Ada'],
    ['a second whole name', 'Nome;Cognome;Contatto\nEva;Po;Ada Re', 'Eva Po | Contatto: Ada Re'],
    ['a company alone', 'Azienda;Tel\nPalestra Po;3201112233', 'Palestra Po | +393201112233'],
    ['a company beside a person', 'Nome;Azienda\nEva Po;Acme', 'Eva Po | Azienda: Acme'],
    ['a street number', 'Nome;Residenza;Numero\nEva Po;Via Po;4/B', 'Eva Po | Via Po 4/B'],
    ['a count of rows', 'Numero;Nome;Tel\n1;Eva Po;3201112233', 'Eva Po | +393201112233 | Numero: 1'],
    ['an area code', 'Nome;Pref.;Tel\nEva Po;011;5550123', 'Eva Po | +390115550123'],
    ['an area code without its zero', 'Nome;Pref.;Tel\nEva Po;11;5550123', 'Eva Po | +390115550123'],
    ['a country code', 'Nome;Pref.;Tel\nEva Po;0033;612345678', 'Eva Po | +33612345678'],
    ['a landline under an unknown heading', 'Nome;Studio\nEva Po;011 5550123', 'Eva Po | +390115550123'],
    ['a VAT number', 'Nome;P. IVA\nEva Po;01234560017', 'Eva Po | P. IVA: 01234560017'],
    [
      'a mobile after a landline',
      'Nome;Phone 1 - Value;Phone 2 - Value\nEva Po;011 5550123;320 1112233',
      'Eva Po | +393201112233 | +390115550123',
    ],
    [
      "somebody else's phone",
      'Nome;Medico;Tel\nEva Po;3201112233;0115550123',
      'Eva Po | +390115550123 | Medico: +393201112233',
    ],
    [
      'a birth and a visit',
      'Nome;Ultima visita;Nata il\nEva Po;01/02/2026;3 marzo 1950',
      'Eva Po | 1950-03-03 | Ultima visita: 01/02/2026',
    ],
    ["a child's birth", 'Nome;Data di nascita\nEva Po;01/02/2025', 'Eva Po | 2025-02-01'],
    ['an American date', 'Name;Birthday\nEva Po;3/25/1950', 'Eva Po | 1950-03-25'],
    ['a date as a count of days', 'Nome;Data di nascita\nEva Po;18295', 'Eva Po | Data di nascita: 18295'],
    ['a tax code', 'Nome;C.F.\nEva Po;rssmra80a01h501u', 'Eva Po | RSSMRA80A01H501U'],
    ['a whole address', 'Nome;A;B;C;D\nEva Po;Viale Po 4;10121;Torino;to', 'Eva Po | Viale Po 4, 10121 Torino (TO)'],
    ['a postcode without its zeros', 'Nome;CAP;Comune\nEva Po;184;Roma', 'Eva Po | 00184 Roma'],
    ['an answer that is "no"', 'Nome;Email;Fuma\nEva Po;no;no', 'Eva Po | Fuma: no'],
    ['a separator in the last note', 'Nome,Note\nEva Po,spalla, anca,piede', 'Eva Po | spalla, anca, piede'],
    ['a cell past the headings', 'Nome,Tel\nEva Po,3201112233,spalla', 'Eva Po | +393201112233 | spalla'],
    ['headings that we do not know', 'Anagrafica,Chiamare\nEva Po,3201112233', 'Eva Po | +393201112233'],
    ['no headings', 'Eva,De Po,eva@example.com', 'Eva De Po | eva@example.com'],
    ['a letterhead', 'Studio Po;011 5550123\nNome;Tel\nEva Po;3201112233', 'Eva Po | +393201112233'],
  ])('%s', async (_, file, client) => {
    expect(await clientsIn(file)).toEqual([client]);
  });

  test('a doubtful guess is marked', async () => {
    const { layouts } = await read('Cliente;Nome;Tel;Dal;Sport\nC1;Eva;3201112233;01/02/2020;nuoto');
    expect(layouts[0]!.columns.filter(({ isUnsure }) => isUnsure).map(({ heading }) => heading)).toEqual([
      'Cliente',
      'Dal',
    ]);
  });

  test.each([
    ['Tel. medico;Email medico', true],
    ['Telefono (medico);Email (medico)', true],
    ['Telefono;Email', false],
    ['Contatto;Mail del paziente', false],
  ])('contacts under "%s" are doubtful: %s', async (headings, isUnsure) => {
    const { layouts } = await read(`Nome;${headings}\nEva Po;3201112233;re@example.com`);
    expect(layouts[0]!.columns.slice(1)).toMatchObject([
      { meaning: 'phone', isUnsure },
      { meaning: 'email', isUnsure },
    ]);
  });

  test('a row that a separator has shifted is listed', async () => {
    const { bad } = await read('Nome,Note,Tel\nAda Re,,3201112244\nEva Po,spalla, anca,3201112233');
    expect(bad).toMatchObject([{ row: 3, fault: { problem: 'cellsShifted' } }]);
  });
});

describe('sheets', () => {
  const book = (sheets: Record<string, SheetData>) =>
    writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
  const list = (name: string, ...headings: string[]) => [['Nome', 'Telefono', ...headings], [name]];

  test.each<[string, Record<string, SheetData>, string[]]>([
    ['with the same headings all count', { '2025': list('Ada'), '2026': list('Eva') }, ['Ada', 'Eva']],
    ['with other headings do not', { Rubrica: list('Ada'), Ditte: list('Acme', 'Email') }, ['Ada']],
    [
      'named after clients come first',
      { Ditte: list('Acme'), Pazienti: list('Ada'), 'Ex pazienti': list('Eva', 'Note') },
      ['Ada', 'Eva'],
    ],
  ])('%s', async (_, sheets, names) => {
    expect(await clientsIn(await book(sheets))).toEqual(names);
  });

  test('the user has the last word on them', async () => {
    const file = await book({ Clienti: list('Ada'), Altri: list('Eva') });
    const sheets = [
      { sheet: 0, included: false },
      { sheet: 1, included: true },
    ];
    expect(await clientsIn(file, { sheets })).toEqual(['Eva']);
    await expect(read(file, { sheets: [{ sheet: 2 }] })).rejects.toMatchObject({ code: 'invalidInput' });
  });
});

test('the user has the last word on headings and columns, and must have one on names that were only guessed', async () => {
  const file = 'Chi;Sport;Scarpe\nEva Po;nuoto;38';
  await expect(read(file, {})).rejects.toMatchObject({ code: 'noNameColumn' });
  const columns = (['fullName', 'notes', 'ignore'] as const).map((meaning, column) => ({ column, meaning }));
  expect(await clientsIn(file, { sheets: [{ sheet: 0, headerRow: 1, columns }] })).toEqual(['Eva Po | Sport: nuoto']);
});

describe('vCards', () => {
  const card = (...lines: string[]) => ['BEGIN:VCARD', ...lines, 'END:VCARD', ''].join('\r\n');

  test.each([
    [
      'version 2.1, quoted-printable',
      card(
        'VERSION:2.1',
        'N;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Per=C3=B9;Niccol=C3=',
        '=B2;;;',
        'TEL;HOME;PREF:011 5550123',
        'TEL;CELL:320 1112233',
        'NOTE;QUOTED-PRINTABLE;CHARSET=ISO-8859-1:S=EC; spalla=0D=0Aanca',
        'PHOTO;ENCODING=BASE64;JPEG:AAAA',
        ' AAAA',
        '',
        'CATEGORIES:My Contacts',
      ),
      'Niccolò Perù | +393201112233 | Sì; spalla\nanca\n+390115550123',
    ],
    [
      'version 3, from an iPhone',
      card(
        'VERSION:3.0',
        'N:Po;Eva;;Dott.ssa;',
        'FN:Dott.ssa Eva Po',
        'item1.TEL;type=pref:320 1112244',
        'item1.X-ABLabel:figlia',
        'TEL;type=CELL;type=VOICE:320 1112233',
        'TEL;type=WORK;type=FAX:011 5550123',
        'item2.ADR;type=HOME:;;Via Po 4;Torino;TO;10121;Italia',
        'BDAY;X-APPLE-OMIT-YEAR=1604:1604-03-25',
        'NOTE:spalla\\, an',
        ' ca',
      ),
      'Eva Po | +393201112233 | Via Po 4, 10121 Torino (TO) | ' +
        'spalla, anca\n320 1112244 (figlia)\nData di nascita: --03-25\nTitolo: Dott.ssa\nFax: 011 5550123',
    ],
    [
      'version 4',
      card(
        'VERSION:4.0',
        'FN:Eva Po',
        'TEL;VALUE=uri;TYPE="voice,cell":tel:+41-79-123-45-67',
        'BDAY:19500325',
        'EMAIL:Eva@Example.com',
      ),
      'Eva Po | +41791234567 | eva@example.com | 1950-03-25',
    ],
    ['a number that is none', card('VERSION:3.0', 'FN:Eva Po', 'TEL:115550123'), 'Eva Po | Telefono: 115550123'],
  ])('%s', async (_, file, client) => {
    expect(await clientsIn(file, {})).toEqual([client]);
  });

  test('a card that is damaged, nameless or cut short costs no other', async () => {
    const file = [
      card('FN:Ada', 'TEL;TYPE="cell:1'),
      card('TEL:3201112233'),
      card('FN:Eva'),
      'BEGIN:VCARD\r\nFN:Ugo\r\nTEL:32',
    ];
    const { good, bad } = await read(file.join(''));
    expect(good).toMatchObject([{ row: 3, name: 'Eva' }]);
    expect(bad.map(({ row, name, fault }) => [row, name, fault.problem])).toEqual([
      [1, 'Ada', 'cardUnreadable'],
      [2, '', 'nameMissing'],
      [4, 'Ugo', 'cardUnreadable'],
    ]);
  });
});
