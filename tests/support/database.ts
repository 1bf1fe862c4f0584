import { randomBytes } from 'node:crypto';
import { inject } from 'vitest';
import { administer, MIGRATED } from './postgres.ts';
import { createSchema } from './schema.ts';
import { copyOf, EMPTY_PGLITE, remove, SCHEMA_INPUTS, type Template } from './templates.ts';

export interface TestDatabase {
  kind: 'pglite' | 'postgres';
  env: { DATABASE_URL: string } | { DATA_DIR: string };
  /** The same place, as `connect` takes it. */
  location: { databaseUrl: string } | { dataDir: string };
  dispose(): Promise<void>;
}

const MIGRATED_PGLITE: Template = {
  inputs: SCHEMA_INPUTS,
  base: EMPTY_PGLITE,
  fill: (dataDir) => createSchema({ dataDir }),
};

async function pgliteFrom(template: Template): Promise<TestDatabase> {
  const dataDir = await copyOf(template);
  return { kind: 'pglite', env: { DATA_DIR: dataDir }, location: { dataDir }, dispose: () => remove(dataDir) };
}

export const freshPglite = () => pgliteFrom(EMPTY_PGLITE);

async function postgresFrom(serverUrl: string, template: string): Promise<TestDatabase> {
  const name = `test_${randomBytes(8).toString('hex')}`;
  await administer(serverUrl, `create database ${name} template ${template}`);
  const databaseUrl = new URL(name, serverUrl).href;
  return {
    kind: 'postgres',
    env: { DATABASE_URL: databaseUrl },
    location: { databaseUrl },
    dispose: () => administer(serverUrl, `drop database ${name} with (force)`),
  };
}

/** An empty database of the kind that the running test project uses. */
export function freshDatabase() {
  const serverUrl = inject('postgresUrl');
  return serverUrl ? postgresFrom(serverUrl, 'template0') : freshPglite();
}

/** The same, with every table and no row. */
export function migratedDatabase() {
  const serverUrl = inject('postgresUrl');
  return serverUrl ? postgresFrom(serverUrl, MIGRATED) : pgliteFrom(MIGRATED_PGLITE);
}
