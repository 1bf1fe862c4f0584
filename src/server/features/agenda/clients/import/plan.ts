import type { ClientDetails, ImportOptions, NamesakeRow } from '#contract/models/client-import.ts';
import { CLIENT_LIMIT, nameKey } from '#domain/clients.ts';
import type { Problem } from '#domain/problems.ts';
import { disagree, gainsOf, withGains } from './completing.ts';
import { type Entry, marksOf, Roster } from './roster.ts';
import type { GoodRow } from './rows.ts';

export interface Doubt {
  row: GoodRow;
  /** As they are before the import. */
  candidates: Entry[];
  outcome: NamesakeRow['outcome'];
  clientId: string | null;
}

/** What becomes of each row: it is in one of the first three lists, or it changes nothing. */
export interface Plan {
  added: { row: GoodRow; entry: Entry }[];
  completed: { row: GoodRow; entry: Entry; gains: ClientDetails }[];
  refused: { row: GoodRow; fault: Problem }[];
  doubts: Doubt[];
}

type Verdict = Entry | 'new' | 'undecided';
type Choices = Pick<ImportOptions, 'rows' | 'namesakesAreNew'>;

/** A row further down can settle which client an earlier one is about, and a second import must not be what finds out. */
const ROUNDS = 3;

const isBare = ({ details }: GoodRow): boolean => !Object.values(details).some(Boolean);

/** The names that several different rows of the file bear. */
function sharedNames(rows: GoodRow[]): Set<string> {
  const byName = Map.groupBy(
    rows.filter((row) => !isBare(row)),
    ({ name }) => nameKey(name),
  );
  const differ = (alike: GoodRow[]): boolean =>
    alike.length > 1 && new Set(alike.map(({ details }) => JSON.stringify(details))).size > 1;
  return new Set([...byName].flatMap(([name, alike]) => (differ(alike) ? name : [])));
}

/**
 * The name alone is enough when it is a whole name, one client and one row bear it, and they disagree on nothing. It is
 * never enough for a client who books online, or is booked for, and may be a stranger from the marketplace.
 */
function byNameAlone(row: GoodRow, namesakes: Entry[], shared: Set<string>): Verdict {
  const [only, another] = namesakes;
  const name = nameKey(row.name);
  const isOneOfAKind = !another && !shared.has(name) && name.includes(' ');
  if (only && isOneOfAKind && !only.booksOnline && !disagree(only.details, row.details)) return only;
  return marksOf(row).length > 0 ? 'new' : 'undecided';
}

/** Changes the entries of `clients` that it completes. */
export function planImport(rows: GoodRow[], clients: Entry[], { rows: choices = [], namesakesAreNew }: Choices): Plan {
  const plan: Omit<Plan, 'doubts'> = { added: [], completed: [], refused: [] };
  const doubts = new Map<GoodRow, Doubt>();
  const roster = new Roster();
  for (const client of clients) roster.enter(client);
  const before = new Map(clients.map((client) => [client, { ...client }]));
  const shared = sharedNames(rows);
  const chosen = new Map(choices.map(({ sheet, row, clientId }) => [`${sheet}:${row}`, clientId]));

  /** The user's word comes before the guess, and either way the row is shown with those whom it could be. */
  function ask(row: GoodRow, among: Entry[], guess: Verdict): Verdict {
    const choice = chosen.get(`${row.sheet}:${row.row}`);
    const picked = choice === null ? 'new' : (among.find(({ id }) => id === choice) ?? 'undecided');
    const verdict = choice === undefined ? guess : picked;
    doubts.set(row, {
      row,
      candidates: among.flatMap((entry) => before.get(entry) ?? []),
      outcome: verdict === 'new' ? 'added' : verdict === 'undecided' ? verdict : 'completed',
      clientId: typeof verdict === 'string' ? null : (verdict.id ?? null),
    });
    return verdict;
  }

  function judge(row: GoodRow): Verdict | 'known' {
    const [same, namesakes] = [roster.sameAs(row), roster.namesakesOf(row)];
    if ((marksOf(row).length > 0 ? same : namesakes).some(({ details }) => !gainsOf(details, row.details)))
      return 'known';
    if (same.length > 1) return ask(row, same, 'undecided');
    // Two rows of one file that share only a name are two people.
    const listed = namesakes.filter(({ id }) => id);
    if (same[0] || listed.length === 0) return same[0] ?? 'new';
    return ask(row, listed, namesakesAreNew ? 'new' : byNameAlone(row, listed, shared));
  }

  function add(row: GoodRow): void {
    const entry = { name: row.name, details: row.details };
    roster.enter(entry);
    plan.added.push({ row, entry });
  }

  function complete(row: GoodRow, entry: Entry): void {
    const gains = gainsOf(entry.details, row.details);
    if (!gains) return;
    const details = withGains(entry.details, gains);
    if ((details.notes?.length ?? 0) > CLIENT_LIMIT.notes) {
      plan.refused.push({ row, fault: { problem: 'notesFull', limit: CLIENT_LIMIT.notes } });
      return;
    }
    roster.enter(Object.assign(entry, { details }));
    plan.completed.push({ row, entry, gains });
  }

  /** Returns the rows that stay undecided. */
  const place = (some: GoodRow[]): GoodRow[] =>
    some.filter((row) => {
      doubts.delete(row);
      const verdict = judge(row);
      if (verdict === 'new') add(row);
      else if (typeof verdict !== 'string') complete(row, verdict);
      return verdict === 'undecided';
    });

  // A name by itself comes last, so that it is no second client beside a fuller row further down.
  let undecided = rows.toSorted((a, b) => Number(isBare(a)) - Number(isBare(b)));
  for (let round = 0; round < ROUNDS; round++) undecided = place(undecided);
  for (const row of undecided) plan.refused.push({ row, fault: { problem: 'rowOfNamesake' } });
  return { ...plan, doubts: [...doubts.values()] };
}
