// On a large machine V8 lets garbage pile up to four times the live heap, and the server would take 700 MB under load.
// These set no ceiling: a large import or backup still gets what it needs.
// A young generation this small is swept in less time than it takes to share the work among threads.
// Rows that outlive two sweeps while a request waits must not teach V8 to make all later ones in the old generation.
const FLAGS = [
  '--max-semi-space-size=8',
  '--heap-growing-percent=30',
  '--no-parallel-scavenge',
  '--no-allocation-site-pretenuring',
];
// glibc gives each of V8's threads a pool of its own, and keeps what is freed there.
const ALLOCATOR = { MALLOC_ARENA_MAX: '2' };

/** V8 reads the flags only as it starts, so Node takes this process's place, with the same id. Windows cannot do that. */
export function restartWithLeanHeap(script: string): void {
  const { execPath, execArgv, argv, env, platform } = process;
  const isTuned = [...execArgv, env.NODE_OPTIONS].join(' ').includes('--max-semi-space-size');
  if (!isTuned && platform !== 'win32')
    process.execve?.(execPath, [execPath, ...FLAGS, ...execArgv, script, ...argv.slice(2)], { ...ALLOCATOR, ...env });
}
