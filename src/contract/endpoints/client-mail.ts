import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';

const ClientMail = type({
  isOn: 'boolean',
  /** On their card, or else the confirmed one of the account that books for them. */
  hasAddress: 'boolean',
  /** The reader of the client's address has refused these mails, and only they can take that back. */
  hasStopped: 'boolean',
  /** The latest mail has not got through. */
  isUndelivered: 'boolean',
});
export type ClientMail = typeof ClientMail.infer;

export const clientMailEndpoints = {
  'GET /clients/:id/mail': {
    summary: 'Whether a client is mailed about their direct bookings',
    access: PROFESSIONAL,
    response: ClientMail,
  },
  'PUT /clients/:id/mail': {
    summary: 'Turn confirmations, changes and reminders on or off. Turning them on tells of the appointments ahead',
    access: PROFESSIONAL,
    body: ClientMail.pick('isOn'),
    response: ClientMail,
  },
  'PUT /client-mail-choices': {
    summary: "Refuse one professional's mails, or take them again, with the token of a link `#/stop-mail/{token}`",
    access: 'anyone',
    body: type({ token: /^[\w-]{1,100}$/, isStopped: 'boolean' }),
    response: type({ professionalName: 'string' }),
  },
} as const satisfies Endpoints;
