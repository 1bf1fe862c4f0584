import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { ChangeOutcome, DeskChange, MOST_KEYS_AT_ONCE } from '#contract/desk/changes.ts';
import { Id, QueryFlag, queryNumber } from '#contract/fields.ts';
import { SyncPage } from '#contract/models/sync.ts';

export const syncEndpoints = {
  'GET /sync': {
    summary: "What has changed in the professional's agenda since the last answer's `cursor` and `sequence`",
    access: PROFESSIONAL,
    query: type({
      'cursor?': 'string <= 2000',
      'sequence?': queryNumber({ min: 0, max: Number.MAX_SAFE_INTEGER }),
      /** Also all that a front desk needs offline: clients, bills, the till and the set-up. */
      'desk?': QueryFlag,
    }),
    response: SyncPage,
  },
  'PUT /desk-changes/:id': {
    summary: 'Carry out, at most once, a change that a desktop made earlier. The id is its idempotency key',
    access: PROFESSIONAL,
    body: DeskChange.merge({
      /** The key of the last change that this desktop got through. */
      'follows?': Id,
      /** It was made before the server was restored, perhaps on top of work that has yet to come back. */
      'predatesRestore?': 'boolean',
    }),
    response: ChangeOutcome,
  },
  'POST /desk-changes/missing': {
    summary: 'Which of these changes the server does not have, as after a restore',
    access: PROFESSIONAL,
    body: type({ keys: Id.array().atMostLength(MOST_KEYS_AT_ONCE) }),
    response: type({ keys: 'string[]' }),
  },
} as const satisfies Endpoints;
