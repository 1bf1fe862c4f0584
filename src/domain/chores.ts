import { addDays } from './calendar.ts';
import { awaits, type CaseBrief, claimOf } from './cases.ts';
import { can, type Outline } from './life-cycle.ts';
import type { ReservationFacts } from './reservation.ts';
import type { Day, DayRange } from './time.ts';

type ChoreKind = 'answerCase' | 'answer' | 'newOptions' | 'validate' | 'markDone';

type Entry = Outline & Pick<ReservationFacts, 'to' | 'cases'> & { needsNewOptions: boolean };

/** What an appointment waits for from its professional. The life cycle says whether it can still be done. */
export function choreOf(entry: Entry, now: number): ChoreKind | undefined {
  if (entry.cases?.some((each) => awaits('professional', each, now))) return 'answerCase';
  if (entry.moveState === 'requested' && can('declineMove', entry, now)) return 'answer';
  if (entry.needsNewOptions && can('regainOptions', entry, now)) return 'newOptions';
  // A visit may be closed while it lasts, or after a no-show, but nobody has to.
  if (entry.state !== 'confirmed' || now < Date.parse(entry.to)) return undefined;
  // Its customer has said that it did not happen, and will show no code.
  if (claimOf(entry)) return undefined;
  return (['validate', 'markDone'] as const).find((event) => can(event, entry, now));
}

/** Where chores are looked for: two weeks back and four ahead, which is as much as one read of the agenda may hold. */
export const choreDays = (today: Day): DayRange => ({ firstDay: addDays(today, -14), lastDay: addDays(today, 27) });

type Visit = Entry & { _id: string };

interface Sources<Named extends Visit, Case extends CaseBrief> {
  /** One may be there twice. */
  entries: Named[];
  /** An entry knows its own cases, but not those of an old visit or of the profile. */
  cases: Case[];
  /** The coming visits that were booked before the shop moved. Together they are one chore. */
  atOldAddress: Named[];
  /** The visits that another calendar has something on top of. */
  clashes: Named[];
}

export interface FoundChore<Named, Case> {
  kind: 'oldAddress' | 'clash' | ChoreKind;
  /** Of its reservation, or of its case. */
  id: string;
  /** The visit's start, or by when a case needs its answer. */
  at: string;
  about: Named | Case;
}

// Silence in a case costs money. Then a customer who waits for an answer comes before the paperwork.
const RANK = { answerCase: 0, answer: 1, newOptions: 1, oldAddress: 1, clash: 1, validate: 2, markDone: 2 };

/** The list "Da fare", the most pressing first. The agenda shows it, and the desktop's taskbar counts it. */
export function listChores<Named extends Visit, Case extends CaseBrief>(
  { entries, cases, atOldAddress, clashes }: Sources<Named, Case>,
  now: number,
): FoundChore<Named, Case>[] {
  type Found = FoundChore<Named, Case>;
  const ofVisit = (kind: Found['kind'], about: Named): Found => ({ kind, id: about._id, at: about.from, about });
  const ofCase = (each: CaseBrief, about: Named | Case): Found[] =>
    awaits('professional', each, now) ? [{ kind: 'answerCase', id: each._id, at: each.deadline ?? '', about }] : [];
  function ofEntry(entry: Named): Found[] {
    const kind = choreOf(entry, now);
    if (kind === 'answerCase') return (entry.cases ?? []).flatMap((each) => ofCase(each, entry));
    return kind ? [ofVisit(kind, entry)] : [];
  }

  const all = [...cases.flatMap((each) => ofCase(each, each)), ...entries.flatMap(ofEntry)];
  return [
    ...new Map(all.map((chore) => [chore.id, chore])).values(),
    ...atOldAddress.slice(0, 1).map((visit) => ofVisit('oldAddress', visit)),
    ...clashes.map((visit) => ofVisit('clash', visit)),
  ].toSorted((a, b) => RANK[a.kind] - RANK[b.kind] || a.at.localeCompare(b.at));
}
