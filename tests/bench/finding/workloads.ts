import type pg from 'pg';
import type { Exchange, Workload } from '../load.ts';
import { readDirectory } from './directory.ts';
import { publicPages } from './public-pages.ts';
import { suggestionExchanges } from './suggestions.ts';
import { textSearches } from './text-searches.ts';

/** A round sends each `times` times: with under a thousand or two, the server is still compiling itself. */
function workloadOf(name: string, limit: number, exchanges: Exchange[], times = 1): Workload {
  let count = 0;
  return { name, limit, amount: exchanges.length * times, next: () => exchanges[count++ % exchanges.length]! };
}

export async function findingWorkloads(db: pg.Client): Promise<Workload[]> {
  const everybody = await readDirectory(db);
  const searches = textSearches(everybody);
  const matches = searches.reduce((sum, { fewest }) => sum + fewest, 0) / searches.length;
  const pages = publicPages(everybody);
  return [
    workloadOf('Suggestions', 8, suggestionExchanges(everybody), 3),
    { ...workloadOf('A text search in Milano', 40, searches, 3), matches },
    workloadOf("A professional's public page", 6, pages.professionals),
    workloadOf("A town's public page", 6, pages.towns),
    workloadOf("A town's public page, written anew", 6, pages.newTowns, 2),
  ];
}
