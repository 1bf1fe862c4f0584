import type { Route } from '#contract/api.ts';
import type { LiveEvent } from '#contract/live-events.ts';

/** A kind of fact on the server. An answer is read again when a write or a cue changes a topic that it depends on. */
export type Topic =
  | 'blocks'
  | 'certifications'
  | 'clients'
  | 'feed'
  /** Weekly hours, booking rules, time off and extra openings. */
  | 'hours'
  | 'notifications'
  | 'phones'
  /** The account's own record, with its e-mail, pictures and payments account. */
  | 'profile'
  /** With their money, coupons and cases. */
  | 'reservations'
  /** With the rating and the count of visits on a profile. */
  | 'reviews'
  | 'security'
  | 'services'
  | 'waits';

export type ReadRoute = Extract<Route, `GET ${string}`>;
export type WriteRoute = Exclude<Route, ReadRoute>;
/** These have no lines here, which customers would load: in the backoffice a write reads everything again. */
type OfBackoffice = `${string} /backoffice/${string}`;

const RESERVATION: Topic[] = ['reservations', 'clients', 'profile', 'hours'];
const FREE_TIME: Topic[] = ['reservations', 'hours', 'services', 'profile', 'blocks'];

// Each table must name every route or cue. In doubt, add the topic: a stale screen is worse than one more request.

export const DEPENDS_ON: Record<Exclude<ReadRoute, OfBackoffice>, Topic[]> = {
  'GET /health': [],
  'GET /config': [],
  'GET /events': [],
  'GET /places/suggestions': [],
  'GET /places/details': [],
  'GET /places/geocode': [],
  'GET /places/reverse': [],
  'GET /users/me/logins': ['security'],
  'GET /users/me/email': ['profile'],
  'GET /users/me/second-factor': ['security'],
  'GET /userDatas/me': ['profile'],
  'GET /professionaldatas/me': ['profile', 'services', 'hours', 'reviews'],
  'GET /users/me/commitments': ['reservations'],
  'GET /users/me/export': [],
  'GET /files/:id': [],
  'GET /files/:id/thumbnail': [],
  'GET /users/:userId/connect/dashboard': [],
  'GET /sync': [],
  'GET /categories': [],
  'GET /categories/:id': [],
  'GET /tags': [],
  'GET /commissions': ['profile'],
  'GET /coupons': ['reservations'],
  'GET /professional-datas': ['profile', 'services', 'hours', 'reviews', 'reservations'],
  'GET /professional-datas/shops': ['profile', 'services', 'hours', 'reviews', 'reservations'],
  'GET /professional-datas/:id': ['profile', 'services', 'certifications', 'hours', 'reviews'],
  'GET /services': ['services', 'profile'],
  'GET /services/:id': ['services', 'profile'],
  'GET /certifications': ['certifications'],
  'GET /schedulations/:id': ['hours'],
  'GET /reservations/professional/:id/day/:day': FREE_TIME,
  'GET /reservations/professional/:id/month/:month': FREE_TIME,
  'GET /reservations/professional/:id/first': FREE_TIME,
  'GET /booking-allowance': ['reservations', 'blocks'],
  'GET /reservations': RESERVATION,
  'GET /reservations/days': ['reservations'],
  'GET /reservations/:id': RESERVATION,
  'GET /performed-services/:id/reservation': RESERVATION,
  'GET /agenda': ['reservations', 'hours', 'clients', 'profile'],
  'GET /blocks': ['blocks', 'clients'],
  'GET /waiting-list': ['waits', 'reservations'],
  'GET /waiting-list/days': FREE_TIME,
  'GET /reservations/:id/move/day/:day': FREE_TIME,
  'GET /reservations/:id/move/month/:month': FREE_TIME,
  'GET /old-address': ['reservations', 'profile'],
  'GET /agenda/fit': ['reservations', 'hours', 'clients', 'profile'],
  'GET /reservations/:id/series': RESERVATION,
  'GET /time-off': ['hours', 'reservations', 'clients'],
  'GET /time-off/affected': ['reservations', 'clients'],
  'GET /time-off/plan': RESERVATION,
  'GET /extra-openings': ['hours'],
  'GET /reviews': ['reviews'],
  'GET /cases': ['reservations', 'notifications'],
  'GET /cases/:id': ['reservations', 'notifications'],
  'GET /users/me/obstacles': ['reservations', 'notifications'],
  'GET /devices': ['phones'],
  'GET /devices/scans': ['phones', 'reservations'],
  'GET /scanner': [],
  'GET /notifications': ['notifications'],
  'GET /notifications/count': ['notifications'],
  'GET /professionaldatas/:userId/kpi': ['reservations', 'clients'],
  'GET /sales': ['reservations', 'clients'],
  'GET /sales/services': ['services', 'reservations'],
  'GET /balance': ['reservations'],
  'GET /balance/waiting': ['reservations', 'profile'],
  'GET /balance/movements': ['reservations'],
  'GET /clients': ['clients', 'reservations'],
  'GET /clients/:id': ['clients', 'reservations'],
  'GET /sales/export.xlsx': [],
  'GET /sales/export.csv': [],
  'GET /users/me/calendar-feed': ['feed'],
  'GET /calendar-feeds/:key/premura.ics': [],
};

export const CHANGED_BY: Record<Exclude<WriteRoute, OfBackoffice>, Topic[]> = {
  'POST /contact-request': [],
  'POST /contact-request/anonymous': [],
  'POST /leads': [],
  'POST /auth/register/user': [],
  'POST /auth/register/professional': [],
  'POST /auth/:role': [],
  'DELETE /auth/session': [],
  'DELETE /users/me/logins': ['security'],
  'DELETE /users/me/logins/:id': ['security'],
  'PUT /users/me/password': ['security'],
  'POST /password-resets': [],
  'POST /auth/password-resets/check': [],
  'PUT /password-resets': [],
  'POST /users/me/email/change': ['profile'],
  'DELETE /users/me/email/change': ['profile'],
  'POST /users/me/email/confirmation': ['profile'],
  'PUT /users/me/email/confirmation': ['profile'],
  'POST /email-disownments': ['profile'],
  'POST /users/me/second-factor': ['security'],
  'PUT /users/me/second-factor': ['security'],
  'POST /users/me/second-factor/recovery-codes': ['security'],
  'POST /users/me/second-factor/removal': ['security'],
  'PUT /userDatas/me': ['profile'],
  'PUT /professionaldatas/me': ['profile', 'hours'],
  'PUT /professionaldatas/me/registration': ['profile', 'hours'],
  'PUT /users/me': ['profile'],
  'DELETE /users/me': [],
  'POST /uploads': ['profile'],
  'DELETE /uploads/:id': ['profile'],
  'POST /users/:userId/payments/activate': ['profile'],
  'POST /services': ['services'],
  'PUT /services/:id': ['services'],
  'DELETE /services/:id': ['services'],
  'POST /certifications': ['certifications'],
  'PUT /certifications/:id': ['certifications'],
  'DELETE /certifications/:id': ['certifications'],
  'PUT /schedulations/:id': ['hours'],
  'POST /reservations': ['reservations'],
  'POST /payments/performedservice/:id': ['reservations'],
  'POST /clients/:id/block': ['blocks', 'reservations', 'waits'],
  'POST /reservations/:id/block': ['blocks', 'reservations', 'waits'],
  'DELETE /blocks/:id': ['blocks'],
  'POST /waiting-list': ['waits'],
  'DELETE /waiting-list/:id': ['waits'],
  'POST /reservations/:id/cancellation': ['reservations'],
  'POST /reservations/:id/cancellationForChanges': ['reservations'],
  'POST /reservations/:id/moveRequest': ['reservations'],
  'DELETE /reservations/:id/moveRequest': ['reservations'],
  'POST /reservations/:id/setMoveOptions': ['reservations'],
  'POST /reservations/:id/moveRefusal': ['reservations'],
  'POST /reservations/:id/moveProposal': ['reservations'],
  'DELETE /reservations/:id/moveProposal': ['reservations'],
  'POST /reservations/:id/attendance': ['reservations'],
  'PUT /reservations/:id/dates': ['reservations'],
  'POST /old-address': ['reservations'],
  'POST /reservations/direct': ['reservations', 'clients'],
  'PUT /reservations/:id/direct': ['reservations'],
  'POST /reservations/:id/reopening': ['reservations', 'reviews'],
  'POST /reservations/:id/seriesCancellation': ['reservations'],
  'POST /time-off': ['hours'],
  'POST /time-off/closure': ['hours', 'reservations'],
  'DELETE /time-off/:id': ['hours'],
  'POST /extra-openings': ['hours'],
  'DELETE /extra-openings/:id': ['hours'],
  'PUT /performed-services/:id': ['reservations', 'reviews'],
  'POST /scans': ['reservations', 'reviews'],
  'POST /reservations/:id/confirmationRequest': ['reservations'],
  'POST /reservations/:id/confirmation': ['reservations', 'reviews'],
  'POST /reservations/:id/noShow': ['reservations'],
  'DELETE /reservations/:id/noShow': ['reservations'],
  'POST /reservations/:id/noShowContest': ['reservations'],
  'POST /reservations/:id/absenceReport': ['reservations'],
  'POST /reviews/:id/report': ['reservations'],
  'POST /profile-reports': ['reservations'],
  'POST /cases/:id/statements': ['reservations'],
  'POST /cases/:id/agreement': ['reservations', 'reviews'],
  'POST /cases/:id/withdrawal': ['reservations'],
  'POST /reviews': ['reviews', 'reservations'],
  'PUT /reviews/:id': ['reviews'],
  'POST /pairing-codes': ['phones'],
  'DELETE /devices/:id': ['phones'],
  'POST /scanner': [],
  'DELETE /scanner': [],
  'POST /scanner/scans': [],
  'PUT /notifications/markRead': ['notifications'],
  'PUT /notifications/:id/markRead': ['notifications'],
  'POST /clients': ['clients'],
  'POST /clients/import': ['clients'],
  'PUT /clients/:id': ['clients'],
  'DELETE /clients/:id': ['clients', 'reservations'],
  'POST /users/me/calendar-feed': ['feed'],
  'DELETE /users/me/calendar-feed': ['feed'],
};

/** After `ready` anything may have changed. */
export const CUED_BY: Record<Exclude<LiveEvent, 'ready'>, Topic[]> = {
  reservations: ['reservations', 'hours', 'blocks', 'clients', 'reviews', 'waits'],
  // An offer from the waiting list and a reply to a review come as notifications, and change no reservation.
  notifications: ['notifications', 'waits', 'reviews'],
  account: ['profile', 'services', 'hours', 'certifications', 'security'],
  phones: ['phones'],
};
