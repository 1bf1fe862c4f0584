import { describe, expect, it } from 'vitest';
import { detailsOf, isSameEntry, vouchesFor } from './check.ts';
import type { Registration } from './orders.ts';
import { numberKey, readOrderArea, readRegisterNumber } from './readers.ts';
import { checkRequiredBy, reservedTitlesIn } from './titles.ts';

it.each([
  [' mi ', 'Milano'],
  ['provincia di MILANO', 'Milano'],
  ['Milano (MI)', 'Milano'],
  ['forli cesena', 'Forlì-Cesena'],
  ['dell’Aquila', "L'Aquila"],
  ['l aquila', "L'Aquila"],
  ["Reggio nell'Emilia", 'Reggio Emilia'],
  ['Monza e della Brianza', 'Monza e Brianza'],
  ['regione emilia romagna', 'Emilia-Romagna'],
  ['Valle d’Aosta', "Valle d'Aosta"],
  ['Piemonte  e Valle d’Aosta', 'Piemonte e Valle d’Aosta'],
  ['Triveneto', 'Triveneto'],
])('reads the area %j', (typed, value) => expect(readOrderArea(typed)).toEqual({ value }));

it.each([
  ['1234', '1234'],
  [' n. 12.345 ', '12345'],
  ['N°1234', '1234'],
  ['n1234', '1234'],
  ['nr 1 234', '1234'],
  ['Iscrizione numero: 77', '77'],
  ['#77', '77'],
  ['5587 del 18/01/2026', '5587'],
  ['5587 dal 2019', '5587'],
  ['03/12345', '03/12345'],
  ['aa_012345', 'AA_012345'],
  ['NA-1234', 'NA-1234'],
])('reads the number %j', (typed, value) => expect(readRegisterNumber(typed)).toEqual({ value }));

it.each([
  [readOrderArea, ' ', 'required'],
  [readOrderArea, 'XX', 'orderAreaInvalid'],
  [readOrderArea, '20121', 'orderAreaInvalid'],
  [readOrderArea, 'provincia di', 'orderAreaInvalid'],
  [readRegisterNumber, '', 'required'],
  [readRegisterNumber, 'in attesa', 'registerNumberInvalid'],
  [readRegisterNumber, '0000', 'registerNumberInvalid'],
  [readRegisterNumber, '<b>12</b>', 'registerNumberInvalid'],
  [readRegisterNumber, '1'.repeat(21), 'registerNumberInvalid'],
])('%o refuses %j', (read, typed, problem) => expect(read(typed)).toEqual({ problem }));

it('tells numbers apart by their digits, and not by separators or leading zeros', () => {
  expect(['AA_012045', 'AA-12045', 'AA12045'].map(numberKey)).toEqual(['AA12045', 'AA12045', 'AA12045']);
  expect(numberKey('1200')).toBe('1200');
});

it.each([
  ['FISIOTERAPISTA sportivo', ['physiotherapist']],
  ['Fisio-terapista', ['physiotherapist']],
  ['Massaggi e fisioterapia', ['physiotherapist']],
  ['Fisio\u200Bterapista', ['physiotherapist']],
  ['Psicòloga/psicoterapeuta', ['psychologist', 'psychotherapist']],
  ['Biologa nutrizionista', ['nutritionist']],
  ['Dott.ssa, medico estetico', ['doctor']],
  ['Infermiera', ['nurse']],
  ['Massofisioterapista', []],
  ['Massaggio medico', []],
  ['Coach, laurea in psicologia', []],
  ['Estetista', []],
])('finds the reserved titles in %j', (profession, titles) => expect(reservedTitlesIn(profession)).toEqual(titles));

it.each([
  ['a', 'Coach', 'category'],
  ['b', 'Fisioterapista', 'title'],
  ['b', 'Ostetrica', 'title'],
  ['b', 'Osteopata', null],
])('with physiotherapy alone regulated, in category %s %j is asked by %s', (categoryId, profession, cause) => {
  expect(checkRequiredBy({ categoryId, profession }, [{ id: 'a', icon: 'physiotherapy' }])).toBe(cause);
  expect(checkRequiredBy({ categoryId, profession }, [])).toBeNull();
});

describe('an approval', () => {
  const who = { firstName: 'Niccolò', lastName: "D'Angelo", categoryId: 'a', profession: 'Psicologo psicoterapeuta' };
  const given: Registration = { order: 'psychologists', area: 'Lazio', number: '123' };
  const approved = detailsOf(who, given);

  it.each([
    [{ firstName: "NICCOLO'", lastName: 'D Angelo' }, {}, true, true],
    [{ profession: 'Psicologo dello sport' }, { number: '0123' }, true, true],
    [{ profession: 'Psicologo e psichiatra' }, {}, false, true],
    [{ lastName: 'Rossi' }, {}, false, true],
    [{ categoryId: 'b' }, {}, false, true],
    [{}, { area: 'Roma' }, false, true],
    [{ lastName: 'Rossi' }, { area: 'Umbria' }, false, false],
    [{}, { number: '1230' }, false, false],
    [{}, { order: 'nurses' as const }, false, false],
  ])('after %j and %j still holds: %s; is of the same entry: %s', (edits, changes, holds, isSame) => {
    const now = detailsOf({ ...who, ...edits }, { ...given, ...changes });
    expect([vouchesFor(approved, now), isSameEntry(approved, now)]).toEqual([holds, isSame]);
  });
});
