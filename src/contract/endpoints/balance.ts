import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { Id, Paging } from '#contract/fields.ts';
import { Balance, BalanceMovement, WaitingShare } from '#contract/models/balance.ts';

const Filter = Paging.merge({ 'reservationId?': Id });

export const balanceEndpoints = {
  'GET /balance': {
    summary: 'What waits for visits, what was sent to the Stripe account, and any debt, in cents',
    access: PROFESSIONAL,
    response: Balance,
  },
  'GET /balance/waiting': {
    summary: 'The shares that make up `held`, the first to be sent first',
    access: PROFESSIONAL,
    query: Filter,
    response: WaitingShare,
    list: true,
  },
  'GET /balance/movements': {
    summary: 'What makes up `transferred` and `owed`, the latest first',
    access: PROFESSIONAL,
    query: Filter.merge({ 'about?': '"debt"' }),
    response: BalanceMovement,
    list: true,
  },
} as const satisfies Endpoints;
