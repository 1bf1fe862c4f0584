import { buffer } from 'node:stream/consumers';
import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { bold, heading, type Row } from './cells.ts';
import { xlsxOf } from './xlsx.ts';

const written = (...sheets: Iterable<Row[]>[]) =>
  buffer(xlsxOf(sheets.map((batches, at) => ({ name: `Foglio & ${at}`, widths: [10], batches }))));

it('keeps text as text, and dates and amounts as what they are', async () => {
  const texts = ['=1+1', '00184', '+39 333', ' <a href="x">&amp;', 'due\nrighe', 'Niccolò 🙂'];
  const figures = [{ day: '2027-03-28' }, { day: '1950-01-01' }, { cents: -1005 }, 0, null, 'fine'];
  const wide = Array.from({ length: 28 }, (_, at) => at);
  const file = await written([[texts], [bold(figures)]], [[[heading('a\u0000b')], wide]]);

  const [first, second] = await readXlsxFile(file, { trim: false });
  expect(first).toEqual({
    sheet: 'Foglio & 0',
    data: [texts, [new Date('2027-03-28'), new Date('1950-01-01'), -10.05, 0, null, 'fine']],
  });
  expect([second!.data[0]![0], second!.data[1]]).toEqual(['ab', wide]);
});

it('writes what Excel would take for a character code as it was typed', async () => {
  const parts = unzipSync(await written([[['_x0041_']]]));
  expect(strFromU8(parts['xl/sharedStrings.xml']!)).toContain('>_x005F_x0041_<');
});

it('holds only so much text in memory, and loses none', async () => {
  const rows = Array.from({ length: 600 }, (_, at) => [`${at}`.padEnd(1000, '.'), 'sempre']);
  const file = await written(rows.map((row) => [row]));
  expect((await readXlsxFile(file))[0]!.data).toEqual(rows);
  expect(unzipSync(file)['xl/sharedStrings.xml']!.length).toBeLessThan(250_000);
});

it('fails when its rows do, rather than ending as a shorter file', async () => {
  function* failing(): Generator<Row[]> {
    yield [['uno']];
    throw new Error('The database went away');
  }
  await expect(written(failing())).rejects.toThrow('went away');
});
