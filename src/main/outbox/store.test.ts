import Sqlite from 'better-sqlite3';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openLog } from '#main/log.ts';
import { databasePath, openDurableDatabase } from './database.ts';
import { NO_FOOTPRINT } from './dependencies.ts';
import { leftoversIn } from './leftovers.ts';
import { MIGRATIONS } from './migrations.ts';
import { openStore, type OutboxKeys, type Store, type StoredEntry } from './store.ts';

const KEY = randomBytes(32);
const PAGE = 4096;

const note = (position: number, text = 'Ernia lombare'): StoredEntry => ({
  key: `key ${position}`,
  position,
  change: { route: 'POST /clients/:id/visit-notes', body: { text }, madeAt: 0, seen: {} },
  after: [],
  footprint: NO_FOOTPRINT,
  edits: {},
});
const positions = (store: Store) => store.unsent().map(({ position }) => position);
const state = (store: Store) => [positions(store), store.trouble()];

function profileWith(...put: StoredEntry[]) {
  const root = mkdtempSync(join(tmpdir(), 'premura-outbox-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const folder = join(root, 'outbox');
  /** One run of the app. */
  function run<Result>(work: (store: Store) => Result, keys: Partial<OutboxKeys> = {}) {
    const all = { opening: [KEY], sealing: () => KEY, isAnyLocked: false, ...keys };
    const store = openStore({ folder, keys: all, log: openLog(root) });
    try {
      return work(store);
    } finally {
      store.close();
    }
  }
  run((store) => store.commit({ put }));
  const files = () => readdirSync(folder).filter((name) => name.endsWith('.sqlite'));
  return { run, folder, file: databasePath(folder), kinds: () => files().map((name) => /^[a-z]+/.exec(name)?.[0]) };
}

test('entries come back in order, and are sealed on disk', () => {
  const { run, file, folder } = profileWith(note(2), note(1), { ...note(3), sentAt: 1 });
  expect(run(state)).toEqual([[1, 2], null]);
  expect(readFileSync(file, 'latin1')).not.toContain('Ernia');
  expect(leftoversIn(folder)).toEqual({ unsent: 2, hasUnreadable: false, hasRecentlySent: false });
});

test('a commit that fails changes nothing', () => {
  const { run } = profileWith(note(1));
  const sealing = () => {
    throw Object.assign(new Error('No space left on device'), { code: 'ENOSPC' });
  };
  run(
    (store) => {
      expect(() => store.commit({ remove: ['key 1'], put: [note(2)] })).toThrow('No space');
      expect(positions(store)).toEqual([1]);
    },
    { sealing },
  );
  expect(run(positions)).toEqual([1]);
});

test('an outbox that could not be opened says so, refuses changes and opens later', () => {
  const { run, folder } = profileWith(note(1));
  renameSync(folder, `${folder}.away`);
  writeFileSync(folder, 'in the way');
  run((store) => {
    expect(state(store)).toEqual([[], 'unwritable']);
    expect(() => store.commit({ put: [note(2)] })).toThrow('EEXIST');
    rmSync(folder);
    renameSync(`${folder}.away`, folder);
    store.tryToOpen();
    expect(state(store)).toEqual([[1], null]);
  });
});

test('work under a locked key is kept, and joins newer work when the key opens', () => {
  const { run } = profileWith(note(1));
  const other = randomBytes(32);
  const locked = { opening: [other], sealing: () => other, isAnyLocked: true };
  run((store) => store.commit({ put: [note(2)] }), locked);
  expect(run(state, locked)).toEqual([[2], 'locked']);
  expect(run(state, { opening: [KEY, other] })).toEqual([[1, 2], null]);
});

test('a damaged page loses its own rows alone, and the file is set aside', () => {
  const { run, file, kinds } = profileWith(...Array.from({ length: 40 }, (_, at) => note(at + 1, 'x'.repeat(700))));
  const bytes = readFileSync(file);
  const start = Math.floor(bytes.lastIndexOf('key 20') / PAGE) * PAGE;
  writeFileSync(file, bytes.fill(0xff, start, start + PAGE));
  const left = run(positions);
  expect(left).toEqual(expect.arrayContaining([1, 40]));
  expect(left).toHaveLength(36);
  expect(run(state)).toEqual([left, 'damaged']);
  expect(kinds()).toEqual(['damaged', 'outbox']);

  run((store) => store.discardUnreadable());
  expect(run(state)).toEqual([left, null]);
});

test.each([
  [
    'a row whose seal is broken',
    [2],
    (file: string) => new Sqlite(file).exec("update entries set sealed = x'00' where position = 1").close(),
  ],
  ['a file that is no database', [], (file: string) => writeFileSync(file, Buffer.alloc(PAGE, 'not a database'))],
])('%s is set aside, and work goes on', (_, left, damage) => {
  const { run, file, kinds } = profileWith(note(1), note(2));
  damage(file);
  run((store) => store.commit({ put: [note(3)] }));
  expect(run(state)).toEqual([[...left, 3], 'damaged']);
  expect(kinds()).toEqual(['damaged', 'outbox']);
});

test("a later version's file waits for that version, which then has the work of both", () => {
  const { run, folder, kinds } = profileWith(note(1));
  const later = [...MIGRATIONS, 'alter table entries add column more text'];
  openDurableDatabase(folder, later).close();
  run((store) => store.commit({ put: [note(2)] }));
  expect(run(state)).toEqual([[2], 'later']);

  const db = openDurableDatabase(folder, later);
  expect(db.prepare('select position from entries order by 1').pluck().all()).toEqual([1, 2]);
  db.close();
  expect(kinds()).toEqual(['outbox']);
});
