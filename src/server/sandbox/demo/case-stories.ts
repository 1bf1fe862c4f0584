import { addDays } from '#domain/calendar.ts';
import { answerDeadline, type Side } from '#domain/cases.ts';
import type { NotificationEvent } from '#domain/notifications.ts';
import { DAY, dayOf, HOUR } from '#domain/time.ts';
import { briefOf } from '#server/features/cases/rows.ts';
import { operatorsTurn, type Turn, turnOf } from '#server/features/cases/steps.ts';
import { DISPUTE_FEE } from '#server/sandbox/stripe/books/movements.ts';
import { post } from './books.ts';
import { nth } from './dice.ts';
import { announce, type Cast, notify } from './login-stories.ts';
import type { Person } from './people.ts';
import type { Professional } from './professionals.ts';
import { review } from './reviews.ts';
import { settle } from './shares.ts';
import { bookAndPay, freeSlot, miss, perform, type Visit } from './visits.ts';
import type { New, World } from './world.ts';

type Plot = Pick<New<'cases'>, 'kind' | 'reviewId' | 'disputeId' | 'bankDueAt'> & {
  turn: Turn;
  /** Each side's words, and how many hours ago they were written. The case opened with the first. */
  words: [side: Side, hoursAgo: number, text: string][];
  openedAt?: number;
};

const INVENTED = '(Caso inventato per la demo.)';

function open({ dice, now, rows }: World, visit: Visit, { turn, words, openedAt, ...about }: Plot): New<'cases'> {
  const ago = (hours: number): Date => new Date(now - hours * HOUR);
  const { row, sale, professional, customer } = visit;
  const id = dice.id();
  const holdsMoney = about.kind !== 'review';
  const itsCase = {
    id,
    ...about,
    ...turn,
    professionalId: professional.id,
    customerId: customer.user.id,
    reservationId: holdsMoney ? row.id : null,
    outcome: null,
    createdAt: openedAt ? new Date(openedAt) : ago(words[0]?.[1] ?? 0),
  };
  rows.cases.push(itsCase);
  for (const [index, [side, hours, text]] of words.entries())
    rows.caseStatements.push({ caseId: id, turn: index, side, text: `${text} ${INVENTED}`, createdAt: ago(hours) });
  if (holdsMoney) {
    Object.assign(row, { cases: JSON.stringify([briefOf(itsCase)]), checkedIn: true, updatedAt: itsCase.createdAt });
    sale.hasOpenCase = true;
  }
  return itsCase;
}

function tellProfessional(world: World, visit: Visit, event: NotificationEvent, { id, createdAt }: New<'cases'>): void {
  const deadline = new Date(answerDeadline(createdAt.getTime())).toISOString();
  notify(world, 'professional', event, visit, createdAt, { caseId: id, deadline });
}

function deniedAbsence(world: World, visit: Visit): void {
  const claim = open(world, visit, {
    kind: 'absence',
    turn: operatorsTurn(world.now - 20 * HOUR),
    words: [
      ['user', 40, 'Ho aspettato mezz’ora e non si è visto nessuno. Ho telefonato due volte, senza risposta.'],
      ['professional', 20, 'Ho fatto venticinque minuti di ritardo per un guasto al tram, e non c’era più nessuno.'],
    ],
  });
  tellProfessional(world, visit, 'absenceReported', claim);
}

function contestedNoShow(world: World, visit: Visit): void {
  miss(world, visit);
  notify(world, 'customer', 'noShow', visit);
  const claim = open(world, visit, {
    kind: 'noShow',
    turn: operatorsTurn(world.now - 6 * HOUR),
    words: [
      ['user', 30, 'Ero lì all’ora giusta, ma il citofono non funzionava.'],
      ['professional', 6, 'Ho aspettato per tutta l’ora e il telefono non ha mai squillato.'],
    ],
  });
  visit.row.contestedAt = claim.createdAt;
  tellProfessional(world, visit, 'noShowContested', claim);
}

/** Its share went to the professional at the scan, long before the bank took the money. */
function cardDispute(world: World, visit: Visit): void {
  const { row, sale, payment } = perform(visit);
  notify(world, 'customer', 'visitValidated', visit);
  settle(world, visit);
  const [id, openedAt] = [world.dice.id(), world.now - 2 * DAY];
  const state = {
    stripeDisputeId: `du_demo${id}`,
    status: 'needsResponse',
    amount: payment.amount,
    reason: 'product_not_received',
    dueBy: new Date(Math.floor(openedAt / 1000) * 1000 + 14 * DAY),
  } as const;
  const money = { withdrawn: payment.amount, fee: DISPUTE_FEE };
  const dispute = {
    id,
    ...state,
    ...money,
    paymentId: sale.payment.id,
    reservationId: row.id,
    createdAt: new Date(openedAt),
  };
  world.rows.disputes.push(dispute);
  payment.dispute = { ...state, openedAt: dispute.createdAt };
  sale.payment.disputes = [dispute];
  post(world, sale, openedAt);
  const itsCase = open(world, visit, {
    kind: 'dispute',
    disputeId: id,
    bankDueAt: state.dueBy,
    openedAt,
    turn: operatorsTurn(world.now, state.dueBy),
    words: [['professional', 26, 'L’appuntamento si è svolto regolarmente e ho letto il QR code all’arrivo.']],
  });
  tellProfessional(world, visit, 'disputeToProfessional', itsCase);
}

function reportedReview(world: World, visit: Visit): void {
  const written = review(world, perform(visit), 2);
  Object.assign(written, { review: 'Lasciate perdere: andate da mio cugino, che costa la metà.', reply: null });
  open(world, visit, {
    kind: 'review',
    reviewId: written.id,
    turn: operatorsTurn(world.now - 3 * HOUR),
    words: [
      ['professional', 28, 'Non parla della visita: è la pubblicità di un concorrente.'],
      ['user', 3, 'Ho solo detto quello che penso del prezzo.'],
    ],
  });
}

function unansweredAbsence(world: World, visit: Visit): void {
  const claim = open(world, visit, {
    kind: 'absence',
    turn: turnOf('awaitingProfessional', answerDeadline(world.now - 4 * HOUR), world.now),
    words: [['user', 4, 'All’ora dell’appuntamento non ho trovato nessuno.']],
  });
  tellProfessional(world, visit, 'absenceReported', claim);
}

/** Four cases that wait for the operator, and one that waits for the demo professional. */
export function tellCaseStories(world: World, { customer, professional, others, regulars }: Cast): void {
  const visit = (whom: Professional, days: number, buyer: Person): Visit =>
    announce(world, bookAndPay(world, freeSlot(world, whom, addDays(dayOf(world.now), days)), buyer));
  deniedAbsence(world, visit(nth(others, 0), -3, nth(regulars, 1)));
  contestedNoShow(world, visit(nth(others, 1), -3, customer));
  cardDispute(world, visit(nth(others, 2), -24, nth(regulars, 3)));
  reportedReview(world, visit(nth(others, 0), -8, nth(regulars, 4)));
  unansweredAbsence(world, visit(professional, -2, nth(regulars, 5)));
  world.rows.notifications.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
}
