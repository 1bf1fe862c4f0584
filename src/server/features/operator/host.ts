import type { FastifyBaseLogger } from 'fastify';
import type { App } from '#server/app.ts';
import type { Connection } from '#server/db/connection.ts';
import type { Db, Tables } from '#server/db/tables.ts';
import type { OpenSandbox } from '#server/open-app.ts';
import type { Settings } from '#server/settings.ts';

/** Handed in by the entry point, which alone knows the sandbox. */
export interface SandboxLoader {
  open: OpenSandbox;
  createSchemas(tx: Db, savedTables?: string[]): Promise<void>;
}

/** An installation opened only as far as is asked, for the use cases that must work before there can be an `App`. */
export interface Host {
  sandbox: SandboxLoader;
  log: FastifyBaseLogger;
  settings(): Settings;
  /** Even to an empty database. */
  connect(): Promise<Connection<Tables>>;
  /** Inside a server that is answering from the embedded database. */
  withCopy?: Connection<Tables>['withCopy'];
  /** A database that Premura has started on, in whatever format it is. */
  database(): Promise<Db>;
  app(): Promise<App>;
}

export class NeverStarted extends Error {}
