import type { Case } from '#contract/models/case.ts';
import type { Locale } from '#domain/locale.ts';
import { type Message, msg } from '#domain/message.ts';
import type { NotificationEvent } from '#domain/notifications.ts';
import { formatEuros, formatWhen } from '#domain/wording.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { wordsOf } from '#server/features/messaging/messages.ts';
import type { ReservationRow } from '#server/features/reservations/rows.ts';
import { I18N, translate } from '#server/i18n.ts';
import type { CaseRow } from './rows.ts';

// What our own records say happened. The operator and the bank read it too, so it holds no name, note or service.

const LINES = {
  booked: msg('Prenotazione per {when}'),
  paid: msg('Pagamento con carta di {amount}'),
  moved: msg(
    'Spostamento da {old} a {when}, {kind, select, professional {proposto dal professionista} other {voluto dal cliente}}',
  ),
  visit: msg("Inizio previsto dell'appuntamento"),
  noShow: msg('Il professionista segna il cliente come assente'),
  noShowWithdrawn: msg("Il professionista ritira l'assenza"),
  scanned: msg('Il professionista convalida la visita con il codice che solo il cliente ha ricevuto'),
  confirmed: msg('Il cliente conferma che la visita si è svolta'),
  validated: msg('La visita è convalidata'),
  reviewed: msg('Il cliente recensisce la visita'),
  refund: msg('Rimborso di {amount}: {status, select, Succeeded {eseguito} Failed {non riuscito} other {in attesa}}'),
  chargeback: msg('La banca restituisce {amount} al cliente'),
  notice: msg('Avviso {reader, select, user {al cliente} other {al professionista}}: {title}'),
  opened: msg('Apertura della segnalazione'),
  bankAnswered: msg('Risposta inviata alla banca'),
  closed: msg('Chiusura della segnalazione'),
};

type Line = [at: Date | null | undefined, event: keyof typeof LINES, values?: Message['values']];

/** A professional's, which neither the customer nor the bank has any need to know. */
const OWN_AFFAIRS = new Set<NotificationEvent>(['debtMade', 'shopMoved', 'customerLeft']);

/** Of this visit, and of no case but this. Notices are kept for a year, and go with their reader's account. */
async function noticesOf(db: Db, visit: ReservationRow, caseId?: string): Promise<Row<'notifications'>[]> {
  const notices = await db
    .selectFrom('notifications')
    .selectAll()
    .where('userId', 'in', [visit.buyerId ?? '', visit.professionalUserId])
    .where('reservationId', '=', visit.id)
    .orderBy('sequence')
    .execute();
  return notices.filter(({ event, facts }) => !OWN_AFFAIRS.has(event) && (facts.caseId ?? caseId) === caseId);
}

/** The reservation keeps only the last mark and the time of validation. Its notices tell the rest. */
function attendance(visit: ReservationRow, notices: Row<'notifications'>[]): Line[] {
  const timesOf = (news: NotificationEvent): Date[] =>
    notices.filter(({ event }) => event === news).map(({ createdAt }) => createdAt);
  const marks = timesOf('noShow');
  const isScan = timesOf('visitValidated').length > 0 && !visit.professionalIsDeleted;
  const proof = timesOf('visitConfirmed').length > 0 ? 'confirmed' : isScan ? 'scanned' : 'validated';
  return [
    ...(marks.length > 0 ? marks : [visit.noShowAt]).map((at): Line => [at, 'noShow']),
    ...timesOf('noShowWithdrawn').map((at): Line => [at, 'noShowWithdrawn']),
    [visit.performedAt, proof],
  ];
}

async function moneyOf(db: Db, reservationId: string, locale: Locale): Promise<Line[]> {
  const payments = db.selectFrom('payments').selectAll().where('reservationId', '=', reservationId);
  const refunds = db
    .selectFrom('refunds')
    .selectAll()
    .where('reservationId', '=', reservationId)
    .where('amount', '>', 0)
    .orderBy('turn');
  const euros = (cents: number): string => formatEuros(cents, locale);
  return [
    ...(await payments.execute()).map(({ paidAt, amount }): Line => [paidAt, 'paid', { amount: euros(amount) }]),
    ...(await refunds.execute()).map(({ createdAt, reason, amount, status }): Line => [
      createdAt,
      reason === 'dispute' ? 'chargeback' : 'refund',
      { amount: euros(amount), status },
    ]),
  ];
}

async function visitLines(db: Db, visit: ReservationRow, locale: Locale, caseId?: string): Promise<[Line[], Line[]]> {
  const when = (instant: string | Date): string => formatWhen(new Date(instant).getTime(), I18N[locale]);
  const notices = await noticesOf(db, visit, caseId);
  const review = await db.selectFrom('reviews').select('createdAt').where('reservationId', '=', visit.id).execute();
  const deeds: Line[] = [
    [visit.createdAt, 'booked', { when: when(visit.movingHistory[0]?.from ?? visit.startsAt) }],
    ...(await moneyOf(db, visit.id, locale)),
    ...visit.movingHistory.map(({ at, from, newFrom, kind }): Line => [
      new Date(at),
      'moved',
      { old: when(from), when: when(newFrom), kind },
    ]),
    [visit.startsAt, 'visit'],
    ...attendance(visit, notices),
    [review[0]?.createdAt, 'reviewed'],
  ];
  const sent = notices.map(({ createdAt, userId, event, facts }): Line => {
    const reader = userId === visit.buyerId ? 'user' : 'professional';
    return [createdAt, 'notice', { reader, title: wordsOf(event, facts, locale).title }];
  });
  return [deeds, sent];
}

/** Lines of one instant keep the order given: what happened comes before the notice of it. */
const inOrder = (lines: Line[], locale: Locale): Case['timeline'] =>
  lines
    .flatMap(([at, event, values]) =>
      at ? { at: at.toISOString(), event, text: translate({ ...LINES[event], values }, locale) } : [],
    )
    .toSorted((a, b) => a.at.localeCompare(b.at));

export const timelineOfVisit = async (db: Db, visit: ReservationRow, locale: Locale): Promise<Case['timeline']> =>
  inOrder((await visitLines(db, visit, locale)).flat(), locale);

export async function timelineOfCase(
  db: Db,
  row: CaseRow,
  visit: ReservationRow | undefined,
  locale: Locale,
): Promise<Case['timeline']> {
  const [deeds, notices] = visit ? await visitLines(db, visit, locale, row.id) : [[], []];
  const isRefund = ([, event]: Line): boolean => event === 'refund' || event === 'chargeback';
  const course: Line[] = [
    [row.createdAt, 'opened'],
    ...deeds.filter(isRefund),
    [row.bankAnsweredAt, 'bankAnswered'],
    [row.closedAt, 'closed'],
  ];
  return inOrder([...deeds.filter((line) => !isRefund(line)), ...course, ...notices], locale);
}
