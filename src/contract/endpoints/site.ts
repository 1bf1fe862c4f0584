import { type } from 'arktype';
import { type Endpoints, LOGGED_IN } from '#contract/endpoint.ts';
import { Address, Email, Id, Name, Phone, QueryPosition, requiredText } from '#contract/fields.ts';
import { Place, PlaceSuggestion, SiteConfig } from '#contract/models/site.ts';
import { TEXT_LIMIT } from '#domain/limits.ts';

const TypingRun = type({ 'sessionToken?': /^[\w-]{1,36}$/ });
const ContactRequest = type({
  text: requiredText(TEXT_LIMIT.description),
  type: '"contact" | "support"',
});
const Received = type({ _id: 'string' });

export const siteEndpoints = {
  'GET /health': {
    summary: 'Answers 200 once the server is ready',
    access: 'anyone',
    response: type({ status: '"ok"' }),
  },
  'GET /config': { summary: "The server's clock and public settings", access: 'anyone', response: SiteConfig },
  'GET /events': { summary: 'Live cues to read again', access: LOGGED_IN, raw: 'text/event-stream' },
  'GET /places/suggestions': {
    summary: 'Addresses that match what has been typed',
    access: 'anyone',
    query: TypingRun.merge({ q: Address }),
    response: PlaceSuggestion,
    list: true,
    rateLimit: 3000,
  },
  'GET /places/details': {
    summary: 'The place behind a suggestion',
    access: 'anyone',
    query: TypingRun.merge({ placeId: requiredText(TEXT_LIMIT.notes) }),
    response: Place,
    rateLimit: 600,
  },
  'GET /places/geocode': {
    summary: 'The best match for a written address',
    access: 'anyone',
    query: type({ address: Address }),
    response: Place,
    rateLimit: 600,
  },
  'GET /places/reverse': {
    summary: 'The address at `lng,lat`; 404 outside Italy',
    access: 'anyone',
    query: type({ near: QueryPosition }),
    response: Place,
    rateLimit: 600,
  },
  'POST /contact-request': {
    summary: 'Write to the operator',
    access: LOGGED_IN,
    body: ContactRequest.merge({ 'reservationId?': Id }),
    response: Received,
    status: 201,
    rateLimit: 10,
  },
  'POST /contact-request/anonymous': {
    summary: 'Write to the operator without an account',
    access: 'anyone',
    body: ContactRequest.merge({ requesterEmail: Email }),
    response: Received,
    status: 201,
    rateLimit: 50,
  },
  'POST /leads': {
    summary: 'A professional asks to be called',
    access: 'anyone',
    body: type({ name: Name, surname: Name, email: Email, phoneNumber: Phone }),
    response: Received,
    status: 201,
    rateLimit: 50,
  },
} as const satisfies Endpoints;
