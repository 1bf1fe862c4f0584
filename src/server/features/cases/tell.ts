import { type CaseOccasion, tellingsOf } from '#domain/announcements.ts';
import * as backoffice from '#domain/backoffice-pages.ts';
import type { CaseKind } from '#domain/cases.ts';
import { DEFAULT_LOCALE } from '#domain/locale.ts';
import { formatWhen } from '#domain/wording.ts';
import type { NotificationFacts } from '#server/db/tables/messaging.ts';
import { toOperator } from '#server/features/messaging/operator-mails.ts';
import { queueMail } from '#server/features/messaging/outbox.ts';
import { tell } from '#server/features/reservations/announce.ts';
import { readRow } from '#server/features/reservations/present.ts';
import { I18N } from '#server/i18n.ts';
import type { Tx } from '#server/transaction.ts';
import { type CaseRow, concernsProfessional } from './rows.ts';

/** The other side, as the news names them. The news of a reported profile names nobody. */
export function otherNameOf(row: CaseRow, reader: 'user' | 'professional'): string {
  if (row.kind === 'profile') return '';
  return reader === 'user' ? row.professionalName : row.customerName;
}

/** Tells the two sides as the table of announcements says. */
export async function announceCase(tx: Tx, row: CaseRow, occasion: CaseOccasion): Promise<void> {
  const visit = row.visitId ? await readRow(tx, 'server', row.visitId) : undefined;
  const readers = {
    user: !row.customerIsDeleted && row.customerId,
    professional: !row.professionalIsDeleted && concernsProfessional(row) && row.professionalUserId,
  };
  for (const telling of tellingsOf(occasion)) {
    const userId = readers[telling.to];
    if (!userId) continue;
    const facts: NotificationFacts = {
      name: otherNameOf(row, telling.to),
      from: (visit?.startsAt ?? row.createdAt).toISOString(),
      caseId: row.id,
      deadline: row.dueAt?.toISOString(),
      ...(row.outcome && { verdict: { kind: row.kind, outcome: row.outcome, refunded: row.refunded } }),
    };
    await tell(tx, telling, { userId, reservationId: row.visitId, facts });
  }
}

const SUBJECTS: Record<CaseKind, string> = {
  absence: 'Professionista assente',
  noShow: 'Assenza contestata',
  dispute: 'Pagamento contestato alla banca',
  review: 'Recensione segnalata',
  profile: 'Profilo segnalato',
};

const CALLS = {
  toDecide: 'Una segnalazione aspetta la tua decisione.',
  toAnswer: 'La banca aspetta la nostra risposta. Senza risposta la contestazione è persa.',
  cannotAnswer:
    'Il professionista è sospeso o non ha più un account, e non può rispondere. Se non decidi prima, alla scadenza il cliente riceve il rimborso completo.',
  stillWaiting: 'Questa segnalazione è ancora aperta, e il suo termine è vicino o è già passato.',
};

/** It holds nobody's name or words, so it has nothing to erase. */
export function tellOperator(tx: Tx, row: CaseRow, call: keyof typeof CALLS): Promise<void> {
  const { id, kind, visitId } = row;
  const deadline = row.bankAnsweredAt ? row.dueAt : (row.bankDueAt ?? row.dueAt);
  const details: [string, string][] = [
    ['Scadenza', deadline ? formatWhen(deadline.getTime(), I18N[DEFAULT_LOCALE]) : ''],
    ['Prenotazione', visitId ?? ''],
    ['Backoffice', `${tx.settings.publicUrl}/backoffice#${backoffice.oneCase(id)}`],
    ['Comando', `premura cases show ${id}`],
  ];
  const letter = {
    subject: call === 'stillWaiting' ? `Ancora in attesa: ${SUBJECTS[kind].toLowerCase()}` : SUBJECTS[kind],
    paragraphs: [CALLS[call]],
    details: details.filter(([, value]) => value !== ''),
  };
  return queueMail(tx, 'case', toOperator(tx.settings, letter));
}
