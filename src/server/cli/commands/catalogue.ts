import { GRACE_DAYS } from '#domain/register/check.ts';
import { REASON_OPTION } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import {
  addCategory,
  addTag,
  editCategory,
  editTag,
  ICON_CHOICES,
  listCategories,
  listTags,
  setCategoryActive,
  setCategoryRegulated,
  setTagActive,
} from '#server/features/operator/catalogue.ts';

const NAME_OPTION = { '--name <name>': 'its Italian name' };
const ENGLISH_OPTION = { '--english <name>': 'its English name' };
const ICON_OPTION = { '--icon <icon>': ICON_CHOICES };

export const catalogueCommands: Command[] = [
  command({
    usage: 'categories list',
    summary: 'list the categories, disabled ones too',
    run: ({ app }) => listCategories(app),
  }),
  command({
    usage: 'categories add <name>',
    summary: 'add a category, by its Italian name',
    options: { ...ENGLISH_OPTION, ...ICON_OPTION },
    run: ({ app, operator, args }) =>
      addCategory(app, operator, {
        name: args.text('name'),
        english: args.optional('english'),
        icon: args.optional('icon'),
      }),
  }),
  command({
    usage: 'categories edit <category>',
    summary: 'rename a category, given by name or id, or change its icon',
    options: { ...NAME_OPTION, ...ENGLISH_OPTION, ...ICON_OPTION },
    run: ({ app, operator, args }) =>
      editCategory(app, operator, args.text('category'), {
        name: args.optional('name'),
        english: args.optional('english'),
        icon: args.optional('icon'),
      }),
  }),
  command({
    usage: 'categories disable <category>',
    summary: 'stop offering a category; its professionals stay bookable',
    run: ({ app, operator, args }) => setCategoryActive(app, operator, args.text('category'), false),
  }),
  command({
    usage: 'categories enable <category>',
    summary: 'offer a category again',
    run: ({ app, operator, args }) => setCategoryActive(app, operator, args.text('category'), true),
  }),

  command({
    usage: 'categories regulate <category>',
    summary: `mark a category as a health profession; those listed in it have ${GRACE_DAYS} days to be checked`,
    options: REASON_OPTION,
    run: ({ app, operator, args }) => setCategoryRegulated(app, operator, args.text('category'), true),
  }),
  command({
    usage: 'categories deregulate <category>',
    summary: 'stop asking its professionals for a register number; badges stay',
    options: REASON_OPTION,
    run: ({ app, operator, args }) => setCategoryRegulated(app, operator, args.text('category'), false),
  }),
  command({
    usage: 'tags list [category]',
    summary: 'list the tags of every category, or of one',
    run: ({ app, args }) => listTags(app, args.optional('category')),
  }),
  command({
    usage: 'tags add <category> <name>',
    summary: 'add a tag, by its Italian name',
    options: ENGLISH_OPTION,
    run: ({ app, operator, args }) =>
      addTag(app, operator, args.text('category'), { name: args.text('name'), english: args.optional('english') }),
  }),
  command({
    usage: 'tags edit <id>',
    summary: 'rename a tag',
    options: { ...NAME_OPTION, ...ENGLISH_OPTION },
    run: ({ app, operator, args }) =>
      editTag(app, operator, args.id(), { name: args.optional('name'), english: args.optional('english') }),
  }),
  command({
    usage: 'tags disable <id>',
    summary: 'take a tag out of filters and profiles',
    run: ({ app, operator, args }) => setTagActive(app, operator, args.id(), false),
  }),
  command({
    usage: 'tags enable <id>',
    summary: 'bring a tag back, also on the profiles that had it',
    run: ({ app, operator, args }) => setTagActive(app, operator, args.id(), true),
  }),
];
