import { type } from 'arktype';
import { type Endpoints, PROFESSIONAL } from '#contract/endpoint.ts';
import { Name } from '#contract/fields.ts';

const PairedPhone = type({ _id: 'string', name: 'string', pairedAt: 'string', lastScanAt: 'string | null' });
export type PairedPhone = typeof PairedPhone.infer;

const PhoneScan = type({
  _id: 'string',
  phoneName: 'string',
  scannedAt: 'string',
  /** Null when the code was refused. */
  visit: type({ reservationId: 'string', customerName: 'string', from: 'string', alreadyValidated: 'boolean' }).or(
    'null',
  ),
  /** Why, in the caller's language. */
  refusal: 'string | null',
});
export type PhoneScan = typeof PhoneScan.infer;

const Scanner = type({ name: 'string', professionalName: 'string' });
export type Scanner = typeof Scanner.infer;

export const phoneEndpoints = {
  'POST /pairing-codes': {
    summary: 'Make a code that pairs one phone as a scanner. It replaces the code made before',
    access: PROFESSIONAL,
    response: type({ code: 'string', url: 'string', expiresInSeconds: 'number' }),
    status: 201,
  },
  'GET /devices': {
    summary: 'The paired phones, oldest first',
    access: PROFESSIONAL,
    response: PairedPhone,
    list: true,
  },
  'DELETE /devices/:id': { summary: 'Revoke a paired phone', access: PROFESSIONAL },
  'GET /devices/scans': {
    summary: 'The latest scans of the paired phones, newest first',
    access: PROFESSIONAL,
    response: PhoneScan,
    list: true,
  },

  'POST /scanner': {
    summary: "Trade a pairing code for a phone's token, which opens the /scanner calls and no other",
    access: 'anyone',
    body: type({ code: 'string', name: Name }),
    response: Scanner.merge({ token: 'string' }),
    status: 201,
    rateLimit: 60,
  },
  'GET /scanner': { summary: 'Whom this phone scans for', access: 'pairedPhone', response: Scanner },
  'DELETE /scanner': { summary: 'Unpair this phone', access: 'pairedPhone' },
  'POST /scanner/scans': {
    summary: 'Validate a visit by its QR text or short code. The phone learns neither the service nor the surname',
    access: 'pairedPhone',
    body: type({ code: 'string' }),
    response: type({ firstName: 'string', from: 'string', alreadyValidated: 'boolean', 'isToCollect?': 'boolean' }),
  },
} as const satisfies Endpoints;
