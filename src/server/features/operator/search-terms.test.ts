import { expect, it } from 'vitest';
import { type Sought, soughtIn } from './search-terms.ts';

const ID = '6b34cfb78f19ca212ce9ae7e';
const PHONE = '+393331234567';

it.each<[string, Partial<Sought>]>([
  [` ${ID.toUpperCase()} `, { ids: [ID] }],
  [`Prenotazione: ${ID}.`, { ids: [ID] }],
  [`\u200E${ID.slice(0, 12)}\u200B${ID.slice(12)}`, { ids: [ID] }],
  [`https://premura.example/#/professional/reservations/${ID}/info`, { ids: [ID] }],
  ['https://dashboard.stripe.com/test/payments/pi_3Nx9AbCdEf?tab=events', { ids: ['pi_3Nx9AbCdEf'] }],
  ['cs_test_a1B2c3D4', { ids: ['cs_test_a1B2c3D4'] }],
  ['Anna Neri <Anna.Neri@Example.com>', { email: 'anna.neri@example.com' }],
  ['mailto:anna+premura@example.com?subject=Ciao', { email: 'anna+premura@example.com' }],
  ["'o'neil@example.com'", { email: "o'neil@example.com" }],
  ['re_giorgio@example.com', { email: 're_giorgio@example.com' }],
  ['re_giorgio-terzo@example.com', { email: 're_giorgio-terzo@example.com' }],
  [`${ID}@deleted.invalid`, { email: `${ID}@deleted.invalid` }],
  ['333 123 4567', { phone: PHONE }],
  ['0039 333-1234567', { phone: PHONE }],
  ['tel:+39 333.123.4567', { phone: PHONE }],
  ['D’ALÌ,  Zoë', { words: ['dali', 'zoe'], phone: null }],
  ['anna.neri@', { words: ['anna.neri@'] }],
])('reads %j', (typed, sought) => {
  expect(soughtIn(typed)).toMatchObject(sought);
});
