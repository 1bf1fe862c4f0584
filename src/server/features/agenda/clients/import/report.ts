import type { ClientImport, NamesakeRow, RowWithReason } from '#contract/models/client-import.ts';
import { IMPORT_LIMIT } from '#domain/client-import.ts';
import type { Locale } from '#domain/locale.ts';
import { describeProblem } from '#domain/problems.ts';
import { allOf, inParts, inTurns } from '#server/db/batches.ts';
import { I18N } from '#server/i18n.ts';
import { shortened } from './cells.ts';
import type { FileReport } from './file-report.ts';
import type { Doubt, Plan } from './plan.ts';
import type { GoodRow, ListedRow } from './rows.ts';

const SAMPLE_ROWS = 50;
/** A row that waits for an answer, or that changes a client, matters more than one that is added. */
const URGENCY = { undecided: 0, completed: 1, added: 2 };

type Place = Pick<GoodRow, 'sheet' | 'row'>;
const placeOf = ({ sheet, row, name }: GoodRow): Place & { name: string } => ({ sheet, row, name });
const inFileOrder = (a: Place, b: Place): number => a.sheet - b.sheet || a.row - b.row;

const presentDoubt = ({ row, candidates, ...verdict }: Doubt): NamesakeRow => ({
  ...placeOf(row),
  ...row.details,
  ...verdict,
  candidates: candidates.map(({ id = '', details, lentPhone }) => ({
    _id: id,
    ...details,
    phoneNumber: details.phoneNumber ?? lentPhone ?? null,
    notes: details.notes && shortened(details.notes),
  })),
});

/** Counts all that it is given, and keeps only the first few. */
class Listed<Item extends Place> {
  count = 0;
  items: Item[] = [];

  add(more: Item[], most: number = IMPORT_LIMIT.listedRows, order: (a: Item, b: Item) => number = inFileOrder): void {
    this.count += more.length;
    this.items = [...this.items, ...more].toSorted(order).slice(0, most);
  }
}

const byUrgency = (a: NamesakeRow, b: NamesakeRow): number =>
  URGENCY[a.outcome] - URGENCY[b.outcome] || inFileOrder(a, b);

export async function reportOn(file: FileReport, plans: AsyncIterable<Plan>, locale: Locale): Promise<ClientImport> {
  const explain = ({ fault, ...row }: ListedRow): RowWithReason => ({
    ...row,
    message: describeProblem(fault, I18N[locale]),
  });
  const [added, completed] = [
    new Listed<ClientImport['sample'][number]>(),
    new Listed<ClientImport['completedRows'][number]>(),
  ];
  const [doubts, unread] = [new Listed<NamesakeRow>(), new Listed<ListedRow>()];
  const refused: ListedRow[] = [];
  for await (const plan of plans) {
    added.add(
      plan.added.map(({ row }) => ({ ...placeOf(row), ...row.details })),
      SAMPLE_ROWS,
    );
    completed.add(plan.completed.map(({ row, gains }) => ({ ...placeOf(row), ...gains })));
    doubts.add(plan.doubts.map(presentDoubt), IMPORT_LIMIT.listedRows, byUrgency);
    unread.add(
      [...plan.added, ...plan.completed].flatMap(({ row }) =>
        row.unread.map(({ value, fault }) => ({ ...placeOf(row), value: shortened(value), fault })),
      ),
    );
    refused.push(...plan.refused.map(({ row, fault }) => ({ ...placeOf(row), value: '', fault })));
  }
  const bad = inParts([...file.bad, ...refused].toSorted(inFileOrder));
  return {
    ...file.described,
    added: added.count,
    known: file.goodRows - added.count - refused.length,
    completed: completed.count,
    sample: added.items,
    completedRows: completed.items,
    namesakeRows: doubts.items.toSorted(inFileOrder),
    namesakes: doubts.count,
    badRows: await allOf(inTurns(bad, (rows) => rows.map(explain))),
    skippedRows: file.skipped.map(explain),
    unreadCells: unread.items.map(explain),
    unread: unread.count,
  };
}
