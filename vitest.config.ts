import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';
import { findPostgres } from './scripts/programs.ts';
import { COMPILE_CACHE, THRIFTY } from './tests/support/node-tuning.ts';
import { IS_THOROUGH } from './tests/support/thorough.ts';

const API = 'tests/api/**/*.test.ts';

const COMMAND = 'tests/api/operating/command.test.ts';
const PRODUCTION = 'tests/api/operating/production.test.ts';

/** Long, and about parts that seldom change. */
const ONLY_WHEN_THOROUGH = [
  'tests/api/retries/retries.test.ts',
  'tests/api/operating/live-backup.test.ts',
  'tests/api/{accountant,commission,customer-invoices,demo-seed,desk-copy,email-address,sistema-ts,stripe-gateway}.test.ts',
];

const THOROUGHLY_ON_BOTH = [
  // It calls every endpoint. PGlite has one connection, so only there does a query beside its own transaction hang.
  'tests/api/access/access.test.ts',
  COMMAND,
  // Text is folded by each database's own tables.
  'tests/api/rules-in-sql.test.ts',
  'tests/api/{meaning,everyday-queries}.test.ts',
  'tests/api/{search-entries,suggestions}.test.ts',
  // Races, restores and upgrades.
  'tests/api/{booking,live-events,long-work,sistema-ts,sync,desk-copy,release-books,whole-path}.test.ts',
  'tests/api/operating/{backup,recovery}.test.ts',
];

const ON_PGLITE_TOO = [
  'tests/api/stripe-test-mode.test.ts',
  // Durability.
  'tests/api/{database,database-faults}.test.ts',
  PRODUCTION,
  ...(process.env.CHAOS === 'long' ? ['tests/api/chaos/chaos.test.ts'] : []),
  ...(IS_THOROUGH ? THOROUGHLY_ON_BOTH : []),
];

/** Vitest starts the largest files first, which would leave the short file of the model test to run last, alone. */
class ModelFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isModel = ({ moduleId }: TestSpecification): number => Number(moduleId.endsWith('/model.test.ts'));
    return (await super.sort(files)).toSorted(
      (a, b) => a.project.name.localeCompare(b.project.name) || isModel(b) - isModel(a),
    );
  }
}

// In CI a missing PostgreSQL fails the project that needs it.
const hasPostgres = Boolean(findPostgres() ?? process.env.CI);

const shared = {
  testTimeout: 120_000,
  hookTimeout: 120_000,
  // Files share their worker's modules: loading them anew would take longer than most files' tests.
  isolate: false,
  execArgv: THRIFTY,
};
const api = {
  ...shared,
  // Node runs the server's sources as they are, as it does outside the tests. Vite's copy of them is slower.
  experimental: { viteModuleRunner: false, nodeLoader: false },
  setupFiles: ['tests/support/api-setup.ts'],
};
const postgres = {
  ...api,
  name: 'postgres',
  include: [API],
  exclude: IS_THOROUGH ? [] : [COMMAND, PRODUCTION, ...ONLY_WHEN_THOROUGH],
  globalSetup: 'tests/support/postgres-setup.ts',
};

export default defineConfig({
  test: {
    // Far from Rome, so that a rule which reads the machine's zone fails.
    env: { TZ: 'America/Los_Angeles', NODE_COMPILE_CACHE: COMPILE_CACHE },
    // Many tests wait, for a mail server's greeting or a job's turn.
    maxWorkers: '200%',
    sequence: { sequencer: ModelFirst },
    // Its modules import each other without extensions, which Node refuses.
    server: { deps: { inline: ['@zxing/library'] } },
    projects: [
      {
        extends: true,
        test: {
          ...shared,
          unstubEnvs: true,
          unstubGlobals: true,
          name: 'unit',
          include: ['src/**/*.test.ts', 'scripts/**/*.test.ts'],
        },
      },
      { extends: true, test: { ...api, name: 'pglite', include: hasPostgres ? ON_PGLITE_TOO : [API] } },
      ...(hasPostgres ? [{ extends: true as const, test: postgres }] : []),
    ],
  },
});
