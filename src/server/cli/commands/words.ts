import type { Trial } from '#contract/models/backoffice/words.ts';
import { RANKS, STRENGTHS } from '#domain/everyday-words.ts';
import { DEFAULT_LOCALE, type Locale, LOCALES } from '#domain/locale.ts';
import { type Arguments, REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command, listCommand } from '#server/cli/command.ts';
import { eachOf } from '#server/features/operator/presenting.ts';
import { asText, cell, table } from '#server/cli/output.ts';
import { Refusal } from '#server/features/operator/refusal.ts';
import { addWords, editWord, removeWord } from '#server/features/operator/words/changes.ts';
import { listWords, tryWords } from '#server/features/operator/words/reading.ts';

const DESTINATIONS = 'a category by name or id, or an emergency: medical, crisis or violence';
const TO_OPTION = { '--to <destination>': DESTINATIONS };
const TAG_OPTION = { '--tag <tag>': 'a speciality of that category, by name or id' };
const LANGUAGE_OPTION = { '--language <language>': 'it or en' };
const WEIGHT_OPTIONS = {
  ...LANGUAGE_OPTION,
  '--strength <strength>': 'strong for a profession or a treatment, normal for a complaint, weak for a hint',
  '--rank <rank>': `its place among the categories of the same phrase, ${RANKS.min} to ${RANKS.max}`,
};

/** A locale may be given by its language alone. */
function choiceOf<Choice extends string>(
  args: Arguments,
  name: string,
  choices: readonly Choice[],
): Choice | undefined {
  const typed = args.optional(name);
  if (typed === undefined) return undefined;
  const short = (text: string): string => text.toLowerCase().replace(/[-_].*/, '');
  const choice = choices.find((each) => short(each) === short(typed));
  if (!choice) throw new Refusal('invalid', `${name}: one of: ${choices.map(short).join(', ')}.`);
  return choice;
}

const languageOf = (args: Arguments): Locale | undefined => choiceOf(args, 'language', LOCALES);

const detailsOf = (args: Arguments): Parameters<typeof editWord>[3] => ({
  tag: args.optional('tag'),
  language: languageOf(args),
  strength: choiceOf(args, 'strength', STRENGTHS),
  rank: args.number('rank'),
});

function describeTrial({ emergency, alarm, needs, unexplained }: Trial): string {
  const rows = needs.map(({ categoryName: category, tagName: tag, phrase, isSure }) => ({
    category,
    tag,
    phrase,
    isSure,
  }));
  return [
    emergency && `Emergency, shown first: ${emergency}, by "${cell('alarm', alarm)}".`,
    rows.length > 0 ? table(rows) : 'It leads to no category.',
    unexplained.length > 0 && `Not understood: ${unexplained.join(' ')}`,
  ]
    .filter(Boolean)
    .join('\n');
}

export const wordCommands: Command[] = [
  listCommand({
    usage: 'words list [text]',
    summary: 'list the phrases: all, or those that hold a text',
    options: { ...TO_OPTION, ...TAG_OPTION, ...LANGUAGE_OPTION },
    async run({ app, args, listing }) {
      const [text, to, tag] = ['text', 'to', 'tag'].map((name) => args.optional(name));
      if (tag !== undefined && to === undefined) throw new Refusal('invalid', 'tag: name its category with --to.');
      const found = await listWords(app, { text, to, tag, language: languageOf(args), ...listing });
      return eachOf(found, ({ _id: id, ...word }) => ({
        id,
        ...word,
        category: word.category?.name ?? null,
        tag: word.tag?.name ?? null,
      }));
    },
  }),
  command({
    usage: 'words try <text>',
    summary: 'show whom the search suggests for a text, which is not logged',
    options: LANGUAGE_OPTION,
    run: ({ app, args }) => tryWords(app, args.text('text'), languageOf(args) ?? DEFAULT_LOCALE),
    describe: describeTrial,
  }),
  command({
    usage: 'words add <destination> <phrases>',
    summary: 'add phrases, apart by commas or lines',
    help: `The destination is ${DESTINATIONS}.
Unless you say otherwise they are Italian, of normal strength, and rank after the categories that have them already.

Examples:
  premura words add Fisioterapia "spalla congelata, capsulite"
  premura words add medical "$(cat phrases.txt)" --language en`,
    options: { ...TAG_OPTION, ...WEIGHT_OPTIONS, ...REASON_OPTION },
    run: ({ app, operator, args }) =>
      addWords(app, operator, { ...detailsOf(args), to: args.text('destination'), phrases: args.phrases() }),
    describe: ({ added, known }) =>
      [`Added: ${added.join(', ')}`, ...(known.length > 0 ? [`Already there: ${known.join(', ')}`] : [])]
        .map(asText)
        .join('\n'),
  }),
  command({
    usage: 'words edit <id>',
    summary: "change a phrase or where it leads; an emergency's needs --reason",
    options: { '--phrase <phrase>': 'its new words', ...TO_OPTION, ...TAG_OPTION, ...WEIGHT_OPTIONS, ...REASON_OPTION },
    run: ({ app, operator, args }) =>
      editWord(app, operator, args.id(), {
        ...detailsOf(args),
        phrase: args.optional('phrase'),
        to: args.optional('to'),
      }),
    describe: ({ was, ...word }) =>
      table([
        { version: 'before', ...was },
        { version: 'now', ...word },
      ]),
  }),
  command({
    usage: 'words remove <id>',
    summary: "remove a phrase for good; an emergency's needs --reason",
    options: REASON_OPTION,
    run: ({ app, operator, args }) => removeWord(app, operator, args.id()),
  }),
];
