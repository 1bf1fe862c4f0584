import { expect, test } from 'vitest';
import { afterKey, afterPause, AT_REST, type ReaderStep } from './reader-keys.ts';
import { qrTextOf } from './visit-code.ts';

const CODE = qrTextOf('0123456789abcdef01234567', 'fedcba9876543210fedcba9876543210');

/** What a field is given, and then has taken back. */
const START = CODE.slice(0, 23);

/** `<Enter>` is a key and `<>` a pause. Gives what reached the page, and the codes. */
function type(text: string) {
  let step: ReaderStep = { state: AT_REST, isTaken: false };
  const seen = { page: '', codes: [] as (string | null)[] };
  for (const [written, name = written] of `${text}<>`.matchAll(/<([\w+]*)>|./gu)) {
    if (name === '' && !step.isTaken) continue;
    const next: ReaderStep | undefined = name === '' ? afterPause(step.state) : afterKey(step.state, name);
    if (!next) continue;
    step = next;
    if (!step.isTaken && name !== '') seen.page += written;
    if (step.code !== undefined) seen.codes.push(step.code);
  }
  return { ...seen, page: seen.page.replaceAll(new RegExp(START.replace(':', '.'), 'gi'), '') };
}

test.each([
  ['Enter', `${CODE}<Enter>`, ''],
  ['Tab', `${CODE}<Tab>`, ''],
  ['nothing after it', CODE, ''],
  ['a line feed too', `${CODE}<Enter><Control+j>`, ''],
  ['a US layout on an Italian computer', CODE.replaceAll(':', '<Shift>ç'), ''],
  ['an Italian layout on a US computer', CODE.replaceAll(':', '>'), ''],
  ['Caps Lock', CODE.toUpperCase().replaceAll(':', 'Ç'), ''],
  ['a person typing before it', `prep${CODE}`, 'prep'],
  ['a person typing after it', `${CODE}<Enter>ok<Enter>`, 'ok<Enter>'],
  ["a person's Enter a moment later", `${CODE}<><Enter>`, '<Enter>'],
  ['a stall in its first letters', `pr<>${CODE.slice(2)}<Enter>`, ''],
])('a reader is understood with %s', (_, typed, page) => {
  expect(type(typed)).toEqual({ page, codes: [CODE] });
});

test('two codes in a row are both read', () => {
  expect(type(`${CODE}${CODE}<Enter>`)).toEqual({ page: '', codes: [CODE, CODE] });
});

test.each([
  ['a lost key', `${CODE.slice(0, 28)}${CODE.slice(29)}<Enter>`],
  ['a wrong key', `${CODE.slice(0, -1)}s<Enter>`],
  ['no end', CODE.slice(0, 40)],
])('a code with %s is damaged, and stays out of the page', (_, typed) => {
  expect(type(typed)).toEqual({ page: '', codes: [null] });
});

test.each([
  'p',
  'ppp',
  'Prenotato su Premura<Enter>',
  'premura<Backspace><Tab>',
  'Premura: 10 clienti',
  'premura:393331234567',
  'premura 0123456789012345678',
  'info@premura.example',
  'pre<Control+a>',
  '4F7K2M<Enter>',
])('"%s" reaches the page, and no key of it is kept waiting', (typed) => {
  expect(type(typed)).toEqual({ page: typed, codes: [] });
});
