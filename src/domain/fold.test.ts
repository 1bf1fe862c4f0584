import { expect, test } from 'vitest';
import { fold, foldName, wordsOf } from './fold.ts';

test.each([
  ['Niccolò D’Angelo', "niccolo d'angelo", 'niccolo dangelo', ['niccolo', 'd', 'angelo']],
  ['NICCOLO` D´ANGELO', 'niccolo` d´angelo', 'niccolo dangelo', ['niccolo', 'd', 'angelo']],
  ['Forli\u0300-Cesena', 'forli-cesena', 'forli-cesena', ['forli', 'cesena']],
  ['Mühlstraße, 12/B', 'muhlstraße, 12/b', 'muhlstraße, 12/b', ['muhlstrasse', '12', 'b']],
  ['Ștefan Țăranu', 'stefan taranu', 'stefan taranu', ['stefan', 'taranu']],
  ['…', '…', '…', []],
])('folds %s', (text, folded, name, words) => {
  expect([fold(text), foldName(text), wordsOf(text)]).toEqual([folded, name, words]);
});
