import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { ClientDetails, ImportOptions } from '#contract/models/client-import.ts';
import { planImport } from './plan.ts';
import type { Entry } from './roster.ts';
import type { GoodRow } from './rows.ts';

type Person = Partial<ClientDetails> & { name?: string; booksOnline?: boolean };

const BLANK = { phoneNumber: null, email: null, birthDate: null, fiscalCode: null, billingAddress: null, notes: null };
const [MOBILE, LANDLINE, EMAIL] = ['+393201112233', '+390115550123', 'eva@example.com'];
const at = (street: string, city = '') => ({ street, postalCode: '', city, province: '' });

/** The list after the import, with the blanks left out, and the rows that stayed out. */
function importInto(list: Person[], file: Person[], options: ImportOptions = {}) {
  const clients = list.map(({ name = 'Eva Po', booksOnline, ...details }, index): Entry => ({
    id: `c${index}`,
    name,
    booksOnline,
    details: { ...BLANK, ...details },
  }));
  const rows = file.map(({ name = 'Eva Po', ...details }, index): GoodRow => ({
    sheet: 0,
    row: index + 1,
    name,
    details: { ...BLANK, ...details },
    ways: [details.phoneNumber ?? [], details.email ?? []].flat(),
    unread: [],
  }));
  const plan = planImport(rows, clients, options);
  const after = [...clients, ...plan.added.map(({ entry }) => entry)].map(({ name, details }): Person => ({
    ...(name !== 'Eva Po' && { name }),
    ...Object.fromEntries(Object.entries(details).filter(([, value]) => value)),
  }));
  return { after, refused: plan.refused.map(({ row, fault }) => [row.row, fault.problem]), plan };
}

test.each<[string, Person[], Person[], Person[]]>([
  [
    'a shared phone fills the blanks',
    [{ phoneNumber: MOBILE, notes: 'anca' }],
    [{ name: 'PO EVA', phoneNumber: MOBILE, email: EMAIL, notes: 'Anca\nspalla' }],
    [{ phoneNumber: MOBILE, email: EMAIL, notes: 'anca\nspalla' }],
  ],
  [
    'so does a name that only one client and one row bear',
    [{ phoneNumber: MOBILE }],
    [{ email: EMAIL, notes: 'anca' }],
    [{ phoneNumber: MOBILE, email: EMAIL, notes: 'anca' }],
  ],
  [
    'a second phone or address goes to the notes',
    [{ phoneNumber: LANDLINE, email: EMAIL, billingAddress: at('Via Po 4') }],
    [{ phoneNumber: MOBILE, email: EMAIL, billingAddress: at('Via Re 1') }],
    [{ phoneNumber: LANDLINE, email: EMAIL, billingAddress: at('Via Po 4'), notes: `${MOBILE}\nVia Re 1` }],
  ],
  [
    'an address gains its missing parts',
    [{ billingAddress: at('Via Po 4') }],
    [{ billingAddress: at('via po, 4', 'Torino') }],
    [{ billingAddress: at('Via Po 4', 'Torino') }],
  ],
  [
    'a phone in the notes is theirs too',
    [{ phoneNumber: MOBILE, notes: 'casa 011 555 0123' }],
    [{ phoneNumber: LANDLINE }],
    [{ phoneNumber: MOBILE, notes: 'casa 011 555 0123' }],
  ],
  [
    'a note is no part of a longer one',
    [{ notes: 'no pacemaker' }],
    [{ notes: 'pacemaker' }],
    [{ notes: 'no pacemaker\npacemaker' }],
  ],
  [
    'a treatment that is repeated stays with its date',
    [],
    ['01/02\ntecar', '08/02\nlaser', '15/02\ntecar', '08/02\nlaser'].map((notes) => ({ phoneNumber: MOBILE, notes })),
    [{ phoneNumber: MOBILE, notes: '01/02\ntecar\n08/02\nlaser\n15/02\ntecar' }],
  ],
  [
    'a family shares a phone',
    [{ phoneNumber: MOBILE }],
    [{ name: 'Ada Po', phoneNumber: MOBILE }],
    [{ phoneNumber: MOBILE }, { name: 'Ada Po', phoneNumber: MOBILE }],
  ],
  [
    'two births are two people',
    [{ phoneNumber: MOBILE, birthDate: '1950-01-01' }],
    [{ phoneNumber: MOBILE, birthDate: '1980-01-01' }],
    [
      { phoneNumber: MOBILE, birthDate: '1950-01-01' },
      { phoneNumber: MOBILE, birthDate: '1980-01-01' },
    ],
  ],
  [
    'so are two phones',
    [{ phoneNumber: MOBILE }],
    [{ phoneNumber: LANDLINE }],
    [{ phoneNumber: MOBILE }, { phoneNumber: LANDLINE }],
  ],
  [
    'and two rows that share only the name',
    [],
    [{ notes: 'anca' }, { notes: 'spalla' }],
    [{ notes: 'anca' }, { notes: 'spalla' }],
  ],
  [
    'a first name alone proves nothing',
    [{ name: 'Eva' }],
    [{ name: 'Eva', email: EMAIL }],
    [{ name: 'Eva' }, { name: 'Eva', email: EMAIL }],
  ],
  [
    'nor does the name of an account',
    [{ booksOnline: true }],
    [{ phoneNumber: MOBILE }],
    [{}, { phoneNumber: MOBILE }],
  ],
  ['a bare name is whoever bears it further down', [], [{}, { email: EMAIL }], [{ email: EMAIL }]],
])('%s', (_, list, file, after) => {
  const result = importInto(list, file);
  expect([result.after, result.refused]).toEqual([after, []]);
});

test('a note that could be about either of two clients waits for the user', () => {
  const [list, file] = [[{ phoneNumber: MOBILE }, { email: EMAIL }], [{ notes: 'anca' }]];
  const choose = (clientId: string | null) => importInto(list, file, { rows: [{ sheet: 0, row: 1, clientId }] });
  expect(importInto(list, file)).toMatchObject({ after: list, refused: [[1, 'rowOfNamesake']] });
  expect(choose('c1').after).toEqual([list[0], { email: EMAIL, notes: 'anca' }]);
  expect(choose(null).after).toEqual([...list, ...file]);
  expect(choose('a stranger').refused).toEqual([[1, 'rowOfNamesake']]);
  expect(importInto(list.slice(1), file, { namesakesAreNew: true }).after).toEqual([list[1], ...file]);
});

test('notes that would not fit are listed, and never cut', () => {
  const list = [{ email: EMAIL, notes: 'x'.repeat(1998) }];
  const { after, refused } = importInto(list, [{ email: EMAIL, notes: 'anca' }]);
  expect([after, refused]).toEqual([list, [[1, 'notesFull']]]);
});

test('whatever the list and the file, no note is lost and a second import changes nothing', async () => {
  const some = <Value>(...values: Value[]) => fc.constantFrom(null, null, ...values);
  const person = fc.record({
    phoneNumber: some(MOBILE, LANDLINE),
    email: some(EMAIL, 'po@example.com'),
    birthDate: some('1950-01-01', '1980-01-01'),
    billingAddress: some(at('Via Po 4'), at('Via Re 1'), at('', 'Torino')),
    notes: some('anca', 'spalla', 'anca\nspalla', 'piede\nanca'),
  });
  const property = fc.property(fc.array(person, { maxLength: 3 }), fc.array(person, { maxLength: 5 }), (list, file) => {
    const { after, refused } = importInto(list, file);
    const prose = after.map(({ notes }) => notes?.replaceAll(/^(\+\d+|.+@.+|Via .+|Torino)\n/gm, '')).join();
    for (const [index, { notes }] of file.entries()) {
      if (notes && !refused.some(([row]) => row === index + 1)) expect(prose).toContain(notes);
    }
    expect(importInto(after, file).after).toEqual(after);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});
