import ICAL from 'ical.js';
import { decode as decodeQuotedPrintable } from 'libqp';
import { CLIENT_LIMIT, type TextEncoding } from '#domain/clients.ts';
import type { Locale } from '#domain/locale.ts';
import { Failure } from '#server/failure.ts';
import { translate } from '#server/i18n.ts';
import type { Sheet, SheetRow } from './sheet.ts';
import { FIELD_NAMES, FIELDS, fieldsOf, type Property } from './vcard-fields.ts';

/** Once its photo is gone. */
const LONGEST_CARD = 50_000;
/** Pictures, keys, and what an address book keeps for itself. */
const NOT_ABOUT_THE_PERSON =
  /^([\w-]+\.)?(photo|logo|sound|key|version|prodid|rev|uid|label|sort-string|begin|end|x-(abadr|abuid|abshowas|image\w*|phonetic[\w-]*|shared-photo[\w-]*|addressing-grammar|ms-[\w-]*))[;:]/i;
const QUOTED_PRINTABLE_LINE = /^[^:\n]{0,200}quoted-printable[^:\n]{0,200}:(?:.*=\n(?!end:vcard))*.*/gim;

/** ical.js reads versions 3 and 4. Android and Outlook write 2.1, with quoted-printable text and nameless parameters. */
function linesOf(card: string, encoding: TextEncoding): string[] {
  const decoded = card.replaceAll(QUOTED_PRINTABLE_LINE, (line) => {
    const at = line.indexOf(':') + 1;
    const charset = /charset=([\w-]+)/i.exec(line.slice(0, at))?.[1] ?? encoding;
    const text = new TextDecoder(charset).decode(decodeQuotedPrintable(Buffer.from(line.slice(at))));
    return line.slice(0, at) + text.replaceAll(/\r\n?|\n/g, String.raw`\n`);
  });
  return decoded
    .replaceAll(/\n[ \t]/g, '')
    .split('\n')
    .filter((line) => line.includes(':') && !NOT_ABOUT_THE_PERSON.test(line))
    .map((line) => line.replace(/^[^:"]*/, (head) => head.replaceAll(/;(?=[\w-]+(;|$))/g, ';TYPE=')));
}

type JCardProperty = [name: string, parameters: Record<string, string | string[]>, type: string, ...values: unknown[]];

const { text: TEXT } = ICAL.design.vcard3.value as { text: object };

/** Every value is read as text, so that a date in any spelling reaches our own reader as it was written. */
const AS_TEXT = {
  ...ICAL.design.vcard3,
  value: { text: TEXT, unknown: TEXT },
  property: Object.fromEntries(
    ['n', 'adr', 'org'].map((name) => [name, { defaultType: 'text', structuredValue: ';' }]),
  ),
};

/** Apple and Google escape more than the standard asks, and give a birthday with no year that of 1604. */
const plain = (value: string): string =>
  value
    .replaceAll(/\\([:;"])/g, '$1')
    .replace(/^tel:/, '')
    .replace(/^1604(?=-\d\d-\d\d$)/, '-')
    .trim();

function propertiesOf(lines: string[]): Property[] {
  const parsed = lines.map((line) => ICAL.parse.property(line, AS_TEXT) as JCardProperty);
  const labels = new Map(
    parsed.flatMap(([name, { group }, , label]) => (name === 'x-ablabel' ? [[group, String(label)]] : [])),
  );
  return parsed
    .filter(([name]) => name !== 'x-ablabel')
    .map(([name, { type = [], group, pref }, , ...values]) => ({
      name,
      types: [type, pref ? 'pref' : []].flat().flatMap((each) => each.toLowerCase().split(',')),
      label: labels.get(group)?.replaceAll(/^_\$!<|>!\$_$/g, ''),
      parts: values.flat().map((part) => plain(String(part))),
    }))
    .toSorted((a, b) => Number(b.types.includes('pref')) - Number(a.types.includes('pref')));
}

function readCard(card: string, number: number, encoding: TextEncoding): SheetRow {
  try {
    const lines = linesOf(card, encoding);
    if (/^end:vcard/im.test(card) && lines.join('').length <= LONGEST_CARD) {
      const fields = fieldsOf(propertiesOf(lines));
      return { number, cells: FIELD_NAMES.map((field) => fields[field]) };
    }
  } catch (error) {
    // The second is an unknown character set.
    if (!(error instanceof ICAL.parse.ParserError || error instanceof RangeError)) throw error;
  }
  return { number, cells: [/^fn:(.*)/im.exec(card)?.[1] ?? ''], isBroken: true };
}

/** As a sheet with a row for each card, so that one damaged card costs no other. */
export function readVcards(text: string, encoding: TextEncoding, locale: Locale): Sheet {
  const cards = text
    .replaceAll(/\r+\n?/g, '\n')
    .trimStart()
    .split(/(?<=^|end:vcard)begin:vcard/im, CLIENT_LIMIT.importRows + 2)
    .slice(1);
  if (cards.length > CLIENT_LIMIT.importRows) throw new Failure('tooManyRows');
  return {
    name: '',
    rows: cards.map((card, at) => readCard(card, at + 1, encoding)),
    statedColumns: Object.values(FIELDS).map(([heading, meaning], index) => ({
      index,
      heading: translate(heading, locale),
      meaning,
      isUnsure: false,
    })),
  };
}
