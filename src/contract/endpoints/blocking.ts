import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';

/** One made from an unpaid hold names nobody: it has that hold and its start in place of name and client. */
export const Block = type({
  _id: 'string',
  name: 'string | null',
  clientId: 'string | null',
  /** As on their reservations, those for a relative included. */
  'buyerId?': 'string',
  holdId: 'string | null',
  heldFrom: 'string | null',
  createdAt: 'string',
});
export type Block = typeof Block.infer;

export const blockingEndpoints = {
  'GET /blocks': {
    summary: 'The customers who may not book this professional, latest first',
    access: PROFESSIONAL,
    response: Block,
    list: true,
  },
  'POST /clients/:id/block': {
    summary: "Stop a client's account from booking. Their unpaid holds and waits end; paid appointments stand",
    access: PROFESSIONAL,
    response: Block,
    status: 201,
  },
  'POST /reservations/:id/block': {
    summary: 'The same, for whoever made a reservation or a hold',
    access: PROFESSIONAL,
    response: Block,
    status: 201,
  },
  'DELETE /blocks/:id': {
    summary: 'Let that customer book again',
    access: PROFESSIONAL,
  },
} as const satisfies Endpoints;
