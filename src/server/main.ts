import { restartWithLeanHeap } from './heap.ts';

const sandbox = (): Promise<typeof import('./sandbox/sandbox.ts')> => import('./sandbox/sandbox.ts');

async function main(): Promise<void> {
  restartWithLeanHeap(import.meta.filename);
  await import('./lean-schemas.ts');
  const { runProgram } = await import('./cli/program.ts');
  const status = await runProgram(process.argv.slice(2), process.env, {
    open: async (...args) => (await sandbox()).openSandbox(...args),
    createSchemas: async (tx, savedTables) => (await sandbox()).createSandboxSchemas(tx, savedTables),
  });
  process.stdout.write('', () => process.exit(status));
}

// Not awaited: the bundle's chunks import this module, and would wait for it for ever.
void main();
