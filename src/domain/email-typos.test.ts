import { expect, it } from 'vitest';
import { readCode } from './codes.ts';
import { suggestEmail } from './email-typos.ts';

it.each([
  ['gmail.com', ['gmial.com', 'gmai.com', 'gmail.con', 'gamil.com', 'gmail.it', 'gmail,com', 'gmail', 'GMAILL.COM ']],
  ['libero.it', ['libero.com', 'lbero.it', 'liberi.it', 'libero.ti']],
  ['hotmail.it', ['hotmial.it', 'homail.it', 'hotmail.ir']],
  ['virgilio.it', ['virglio.it', 'virgilo.it']],
  ['alice.it', ['alcie.it', 'allice.it']],
  ['tiscali.it', ['tiscal.it']],
  ['icloud.com', ['iclod.com', 'icloud.it']],
])('suggests %s for %j', (meant, typed) => {
  expect(typed.map((domain) => suggestEmail(`Anna@${domain}`))).toEqual(typed.map(() => `anna@${meant}`));
});

it.each(
  'gmail.com email.it tim.it tin.it mail.com hotmail.fr yahoo.co.uk live.de unimi.it example.com ape.it'.split(' '),
)('leaves %s alone', (domain) => expect(suggestEmail(`anna@${domain}`)).toBeUndefined());

it.each([
  [' 123 456 ', { value: '123456' }],
  ['123-456', { value: '123456' }],
  ['abcd–efgh ijkl-mnop', { value: 'ABCDEFGHIJKLMNOP' }],
  [' ', { problem: 'required' }],
  ['12345é', { problem: 'codeWrong' }],
])('reads the code %j', (typed, reading) => expect(readCode(typed)).toEqual(reading));
