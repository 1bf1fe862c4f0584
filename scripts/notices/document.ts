import type { Notice } from './packages.ts';

const RULE = '='.repeat(80);

/** Lists the works, and then each distinct licence text once. */
export function documentOf(subject: string, notices: Notice[]): string {
  const texts = [...new Set(notices.flatMap((notice) => notice.texts))];
  const numberOf = (text: string): string => `[${texts.indexOf(text) + 1}]`;
  const entries = notices.map(({ title, lines, texts: own }) =>
    [title, ...lines, ...(own.length > 0 ? [`Licence: ${[...new Set(own)].map(numberOf).join(' ')}`] : [])]
      .join('\n')
      .replaceAll('\n', '\n  '),
  );
  return `${[
    `Third-party notices for ${subject}`,
    `Premura uses the works below, each under its own licence. A number in brackets leads to the text, after the list.
Where a text has blanks for the copyright holder, the holders are the authors of the work that refers to it.`,
    RULE,
    ...entries,
    ...texts.map((text) => `${RULE}\n${numberOf(text)}\n\n${text}`),
  ].join('\n\n')}\n`;
}
