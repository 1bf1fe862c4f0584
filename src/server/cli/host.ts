import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { App } from '#server/app.ts';
import { connect } from '#server/db/connect.ts';
import type { Connection } from '#server/db/connection.ts';
import { formatOf, LATEST_FORMAT } from '#server/db/migrate.ts';
import type { Db, Tables } from '#server/db/tables.ts';
import { type Host, NeverStarted, type SandboxLoader } from '#server/features/operator/host.ts';
import { silentLog } from '#server/http/http-server.ts';
import { openApp } from '#server/open-app.ts';
import type { RunningServer } from '#server/server.ts';
import { readDatabaseSetting, readSettings } from '#server/settings.ts';
import type { Environment } from '#server/settings/names.ts';

/** For a command that runs inside the server, which holds the embedded database. */
export function hostInServer({ app, connection }: RunningServer, sandbox: SandboxLoader): Host {
  return {
    sandbox,
    log: app.log,
    settings: () => app.settings,
    connect: async () => connection,
    withCopy: connection.withCopy,
    database: async () => app.db,
    app: async () => app,
  };
}

/** Files that root wrote into the folder would lock the server's own user out. */
function checkOwner(folder: string): void {
  if (process.getuid && existsSync(folder) && statSync(folder).uid !== process.getuid()) {
    throw new Error(`${folder} belongs to another user. Run the command as the user that runs the server.`);
  }
}

/** Opens only what the command asks for, and neither makes nor migrates a database: a mistyped setting changes nothing. */
export function hostOnItsOwn(env: Environment, sandbox: SandboxLoader): Host & AsyncDisposable {
  const opened = new AsyncDisposableStack();
  const log = silentLog();
  let connection: Connection<Tables> | undefined;
  let app: App | undefined;

  async function open(): Promise<Connection<Tables>> {
    const location = readDatabaseSetting(env);
    if ('dataDir' in location) checkOwner(location.dataDir);
    return (connection ??= opened.adopt(await connect<Tables>(location), (each) => each.close()));
  }

  async function database(): Promise<Db> {
    const location = readDatabaseSetting(env);
    const mayExist = 'databaseUrl' in location || existsSync(join(location.dataDir, 'database'));
    if (mayExist && (await formatOf((await open()).db)) > 0) return (await open()).db;
    const place = 'dataDir' in location ? `the folder ${location.dataDir}` : 'the database at DATABASE_URL';
    throw new NeverStarted(
      `Premura has never started on ${place}. Use the server's settings, or run "premura serve" first.`,
    );
  }

  async function assemble(): Promise<App> {
    const settings = { ...readSettings(env), demoData: false };
    if ((await formatOf(await database())) < LATEST_FORMAT) {
      throw new Error('This database is from an earlier release. Back it up, then run "premura serve" to migrate it.');
    }
    return opened.use(await openApp(await open(), settings, log, sandbox.open)).app;
  }

  return {
    sandbox,
    log,
    settings: () => readSettings(env),
    connect: open,
    database,
    app: async () => (app ??= await assemble()),
    [Symbol.asyncDispose]: () => opened.disposeAsync(),
  };
}
