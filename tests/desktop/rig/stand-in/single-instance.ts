import { existsSync, mkdirSync, readFileSync, renameSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** One lock for each profile. A start that finds it held leaves its arguments for the holder. */
export function takeLock(userData: string, onSecondStart: (argv: string[]) => void): boolean {
  const folder = `${userData}.lock`;
  const [holder, knock] = [join(folder, 'holder'), join(folder, `${process.pid}.json`)];
  mkdirSync(folder, { recursive: true });
  if (existsSync(holder) && isRunning(Number(readFileSync(holder, 'utf8')))) {
    writeFileSync(`${knock}.new`, JSON.stringify(process.argv));
    renameSync(`${knock}.new`, knock);
    return false;
  }
  writeFileSync(holder, String(process.pid));
  watch(folder, (_change, name) => {
    if (name?.endsWith('.json')) onSecondStart(JSON.parse(readFileSync(join(folder, name), 'utf8')));
  });
  return true;
}
