import type { Arguments } from '#server/cli/arguments.ts';
import { type Command, command } from '#server/cli/command.ts';
import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';
import { CATEGORY_ICONS } from '#server/features/practice/catalogue/starter-catalogue.ts';
import { categoryNamed, existing, someChanges } from './look-up.ts';

const UNIQUE_VIOLATION = '23505';
const NAME_OPTION = { '--name <name>': 'its Italian name' };
const ENGLISH_OPTION = { '--english <name>': 'its English name' };
const ICON_OPTION = { '--icon <icon>': `one of: ${CATEGORY_ICONS.join(', ')}` };

function nameTaken(error: Error & { code?: string }): never {
  throw error.code === UNIQUE_VIOLATION ? new Error('That name is taken, perhaps by a disabled one.') : error;
}

function iconOf(args: Arguments): string | undefined {
  const icon = args.has('icon') ? args.text('icon').toLowerCase() : undefined;
  if (icon && !CATEGORY_ICONS.includes(icon)) throw new Error(`icon: ${ICON_OPTION['--icon <icon>']}.`);
  return icon;
}

const newNames = (args: Arguments): { name: string; nameEn: string } => ({
  name: args.name('name'),
  nameEn: args.name(args.has('english') ? 'english' : 'name'),
});

const changedNames = (args: Arguments): { name?: string; nameEn?: string } => ({
  name: args.has('name') ? args.name('name') : undefined,
  nameEn: args.has('english') ? args.name('english') : undefined,
});

type Changes = { name?: string; nameEn?: string; isActive?: boolean };

async function changeCategory(db: Db, args: Arguments, changes: Changes & { icon?: string }): Promise<{ id: string }> {
  const id = await categoryNamed(db, args.text('category'));
  return db
    .updateTable('categories')
    .set(someChanges(changes))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow()
    .catch(nameTaken);
}

async function changeTag(db: Db, args: Arguments, changes: Changes): Promise<{ id: string }> {
  const tag = db.updateTable('tags').set(someChanges(changes)).where('id', '=', args.id()).returningAll();
  return existing(await tag.executeTakeFirst().catch(nameTaken), `tag ${args.id()}`);
}

export const catalogueCommands: Command[] = [
  command({
    usage: 'categories list',
    summary: 'list the categories, disabled ones too',
    run: async ({ db }) =>
      (await db())
        .selectFrom('categories')
        .selectAll()
        .select((eb) =>
          eb
            .selectFrom('professionals')
            .select(eb.fn.countAll().as('count'))
            .whereRef('categoryId', '=', 'categories.id')
            .as('professionals'),
        )
        .orderBy('name')
        .execute(),
  }),
  command({
    usage: 'categories add <name>',
    summary: 'add a category, by its Italian name',
    options: { ...ENGLISH_OPTION, ...ICON_OPTION },
    run: ({ args, change }) =>
      change(({ db }) =>
        db
          .insertInto('categories')
          .values({ id: newId(), ...newNames(args), icon: iconOf(args) ?? 'generic' })
          .returningAll()
          .executeTakeFirstOrThrow()
          .catch(nameTaken),
      ),
  }),
  command({
    usage: 'categories edit <category>',
    summary: 'rename a category, given by name or id, or change its icon',
    options: { ...NAME_OPTION, ...ENGLISH_OPTION, ...ICON_OPTION },
    run: ({ args, change }) =>
      change(({ db }) => changeCategory(db, args, { ...changedNames(args), icon: iconOf(args) })),
  }),
  command({
    usage: 'categories disable <category>',
    summary: 'stop offering a category; its professionals stay bookable',
    run: ({ args, change }) => change(({ db }) => changeCategory(db, args, { isActive: false })),
  }),
  command({
    usage: 'categories enable <category>',
    summary: 'offer a category again',
    run: ({ args, change }) => change(({ db }) => changeCategory(db, args, { isActive: true })),
  }),

  command({
    usage: 'tags list [category]',
    summary: 'list the tags of every category, or of one',
    async run(call) {
      const [db, { args }] = [await call.db(), call];
      let tags = db
        .selectFrom('tags')
        .innerJoin('categories', 'categories.id', 'categoryId')
        .select(['tags.id', 'categories.name as category', 'tags.name', 'tags.nameEn', 'tags.isActive']);
      if (args.has('category')) tags = tags.where('categoryId', '=', await categoryNamed(db, args.text('category')));
      return tags.orderBy('categories.name').orderBy('tags.name').execute();
    },
  }),
  command({
    usage: 'tags add <category> <name>',
    summary: 'add a tag, by its Italian name',
    options: ENGLISH_OPTION,
    run: ({ args, change }) =>
      change(async ({ db }) => {
        const tag = { id: newId(), categoryId: await categoryNamed(db, args.text('category')), ...newNames(args) };
        return db.insertInto('tags').values(tag).returningAll().executeTakeFirstOrThrow().catch(nameTaken);
      }),
  }),
  command({
    usage: 'tags edit <id>',
    summary: 'rename a tag',
    options: { ...NAME_OPTION, ...ENGLISH_OPTION },
    run: ({ args, change }) => change(({ db }) => changeTag(db, args, changedNames(args))),
  }),
  command({
    usage: 'tags disable <id>',
    summary: 'take a tag out of filters and profiles',
    run: ({ args, change }) => change(({ db }) => changeTag(db, args, { isActive: false })),
  }),
  command({
    usage: 'tags enable <id>',
    summary: 'bring a tag back, also on the profiles that had it',
    run: ({ args, change }) => change(({ db }) => changeTag(db, args, { isActive: true })),
  }),
];
