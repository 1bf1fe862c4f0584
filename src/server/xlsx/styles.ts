import type { Look } from './cells.ts';

/** Excel's own numbers for text, any number and two decimals; and the one that is defined below. */
const FORMATS = { text: 49, number: 0, cents: 4, day: 164 };

const LOOKS: Record<Look, { font: number; fill: number; align?: 'right' }> = {
  plain: { font: 0, fill: 0 },
  bold: { font: 1, fill: 0 },
  heading: { font: 1, fill: 2 },
  headingOfFigures: { font: 1, fill: 2, align: 'right' },
};

export type Format = keyof typeof FORMATS;

const [FORMAT_NAMES, LOOK_NAMES] = [Object.keys(FORMATS) as Format[], Object.keys(LOOKS) as Look[]];

/** Its place in `STYLES`, whose first is that of every empty cell. */
export const styleOf = (format: Format, look: Look): number =>
  1 + FORMAT_NAMES.indexOf(format) * LOOK_NAMES.length + LOOK_NAMES.indexOf(look);

const COMBINATIONS = FORMAT_NAMES.flatMap((format) =>
  Object.values(LOOKS).map(({ font, fill, align = format === 'day' ? 'left' : 'general' }) => {
    const ids = `numFmtId="${FORMATS[format]}" fontId="${font}" fillId="${fill}" borderId="0" xfId="0"`;
    const applied = 'applyNumberFormat="1" applyFont="1" applyFill="1" applyAlignment="1"';
    return `<xf ${ids} ${applied}><alignment horizontal="${align}"/></xf>`;
  }),
);

const FONT = '<sz val="12"/><name val="Calibri"/><family val="2"/>';
const PLAIN = '<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>';

/** Excel reserves the first two fills. */
export const STYLES: string = [
  `<numFmts count="1"><numFmt numFmtId="${FORMATS.day}" formatCode="dd/mm/yyyy"/></numFmts>`,
  `<fonts count="2"><font>${FONT}</font><font><b/>${FONT}</font></fonts>`,
  '<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>',
  '<fill><patternFill patternType="solid"><fgColor rgb="FFE4F2EE"/><bgColor indexed="64"/></patternFill></fill></fills>',
  '<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>',
  `<cellStyleXfs count="1">${PLAIN}</cellStyleXfs>`,
  `<cellXfs count="${COMBINATIONS.length + 1}">${PLAIN}${COMBINATIONS.join('')}</cellXfs>`,
  '<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>',
].join('');
