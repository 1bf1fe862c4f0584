import { join } from 'node:path';

/** Where Node keeps compiled code between the tests' many short processes. It checks each entry against its source. */
export const COMPILE_CACHE = join(import.meta.dirname, '../../node_modules/.cache/premura-compiled');

/** Less CPU for more memory. Optimising PGlite's WebAssembly costs more than a test's few queries gain. */
export const THRIFTY = ['--liftoff-only', '--max-semi-space-size=64'];
