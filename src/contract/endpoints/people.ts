import { type } from 'arktype';
import { CUSTOMER, type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { Id, Name, Paging } from '#contract/fields.ts';
import { Client } from '#contract/models/client.ts';
import { ClientFamily, Duplicate, MergePreview, Relative } from '#contract/models/people.ts';

const RelativeName = type({ firstName: Name, lastName: Name });
export type RelativeName = typeof RelativeName.infer;

const OtherClient = type({ clientId: Id });

const DuplicateFilter = Paging.merge({ 'clientId?': Id });
export type DuplicateFilter = typeof DuplicateFilter.infer;

export const peopleEndpoints = {
  'GET /relatives': {
    summary: 'The people whom the customer books for',
    access: CUSTOMER,
    response: Relative,
    list: true,
  },
  'POST /relatives': {
    summary: 'Add a relative, up to 20. A name that is there already, or was removed, gives that same person',
    access: CUSTOMER,
    body: RelativeName,
    response: Relative,
    status: 201,
  },
  'PUT /relatives/:id': {
    summary: "Correct a relative's name. Past sales keep the old one",
    access: CUSTOMER,
    body: RelativeName,
    response: Relative,
  },
  'DELETE /relatives/:id': {
    summary: 'Stop booking for a relative. Their appointments stand',
    access: CUSTOMER,
  },
  'GET /clients/:id/family': {
    summary: 'Who books for a client, and whom they book for',
    access: PROFESSIONAL,
    response: ClientFamily,
  },
  'GET /client-duplicates': {
    summary: 'Pairs of clients who may be one person, the likeliest first: all, or those of one client',
    access: PROFESSIONAL,
    query: DuplicateFilter,
    response: Duplicate,
    list: true,
  },
  'POST /clients/:id/distinction': {
    summary: 'Say that `clientId` is somebody else. The pair is never suggested or joined again',
    access: PROFESSIONAL,
    body: OtherClient,
  },
  'GET /clients/:id/merge': {
    summary: 'What merging `clientId` into this client would give',
    access: PROFESSIONAL,
    query: OtherClient,
    response: MergePreview,
  },
  'POST /clients/:id/merge': {
    summary:
      'Fold `clientId` into this client, with all that is theirs. Details that differ go to the notes. Two accounts cannot be merged',
    access: PROFESSIONAL,
    body: OtherClient,
    response: Client,
  },
  'POST /clients/:id/separation': {
    summary:
      'Undo a wrong join: each account and relative gets a record of their own, with their online bookings. All that the professional wrote stays here',
    access: PROFESSIONAL,
    response: Client,
  },
} as const satisfies Endpoints;
