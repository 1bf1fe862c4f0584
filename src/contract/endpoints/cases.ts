import { type } from 'arktype';
import { CUSTOMER, type Endpoints, LOGGED_IN, PROFESSIONAL } from '#contract/endpoint.ts';
import { Id, Paging, requiredText } from '#contract/fields.ts';
import { Case, ListedCase, Obstacle } from '#contract/models/case.ts';
import { Reservation } from '#contract/models/reservation.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';

const Words = type({ text: requiredText(TEXT_LIMIT.notes) });

export const caseEndpoints = {
  'POST /reservations/:id/absenceReport': {
    summary: 'Report that the professional did not come. It opens a case, and the professional has 72 hours to answer',
    access: CUSTOMER,
    body: Words,
    response: Reservation,
  },
  'POST /reservations/:id/noShowContest': {
    summary: 'Contest a no-show. It opens a case, and the professional has 72 hours to answer',
    access: CUSTOMER,
    body: Words,
    response: Reservation,
  },
  'POST /reviews/:id/report': {
    summary: "Ask the operator to hide a review of one's own. A repeat answers the same case",
    access: PROFESSIONAL,
    body: Words,
    response: Case,
  },
  'POST /profile-reports': {
    summary: 'Report a profile. The professional reads the text but not the name. A repeat answers the same case',
    access: CUSTOMER,
    body: Words.merge({ professionalId: Id }),
    response: Case,
  },
  'GET /cases': {
    summary: "The account's cases, newest first",
    access: LOGGED_IN,
    query: Paging.merge({ 'status?': '"open" | "closed"' }),
    response: ListedCase,
    list: true,
  },
  'GET /cases/:id': {
    summary: "A case, with both sides' words, its timeline and its outcome",
    access: LOGGED_IN,
    response: Case,
  },
  'POST /cases/:id/statements': {
    summary:
      'Add words to an open case. From the side that it waits for they are a denial, and it goes to the operator',
    access: LOGGED_IN,
    body: Words,
    response: Case,
  },
  'POST /cases/:id/agreement': {
    summary: 'Agree with a reported absence or a contested no-show: the visit is cancelled and refunded in full',
    access: PROFESSIONAL,
    response: Case,
  },
  'POST /cases/:id/withdrawal': {
    summary: 'Withdraw a case that one has opened, for good',
    access: LOGGED_IN,
    response: Case,
  },
  'GET /users/me/obstacles': {
    summary: 'The open cases, held money and debt that keep the account from being deleted, and until when',
    access: LOGGED_IN,
    response: Obstacle,
    list: true,
  },
} as const satisfies Endpoints;
