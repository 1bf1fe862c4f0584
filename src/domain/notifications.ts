import { checkoutLink, type ChosenSlot, OLD_ADDRESS_PAGE } from './links.ts';

export const NOTIFICATION_EVENTS = [
  'confirmationToUser',
  'confirmationToProfessional',
  'cancellationToUser',
  'cancellationToProfessional',
  'moveRequest',
  'moveWithdrawn',
  'moveOptions',
  'moveDeclined',
  'moveProposal',
  'moveProposalWithdrawn',
  'moveAccepted',
  'moveConfirmed',
  'moveOptionsTaken',
  'moveLapsingToUser',
  'moveLapsingToProfessional',
  'moveLapsedToUser',
  'moveLapsedToProfessional',
  'proposalLapsingToUser',
  'proposalLapsingToProfessional',
  'proposalLapsed',
  'shopMoved',
  'addressChanged',
  'reminder',
  'latePayment',
  'refundSucceeded',
  'refundFailed',
  'visitValidated',
  'confirmationRequest',
  'visitConfirmed',
  'noShow',
  'noShowWithdrawn',
  'noShowContested',
  'customerLeft',
  'reviewReceived',
  'reviewReply',
  'slotFreed',
] as const;
export type NotificationEvent = (typeof NOTIFICATION_EVENTS)[number];

interface Addressed {
  _id: string;
  event: NotificationEvent;
  data: { reservation?: { _id: string; performedServiceId: string }; slot?: ChosenSlot };
}

/** The screen that a notification opens. Its event alone decides, never its wording. */
export function destinationOf({ _id, event, data: { reservation, slot } }: Addressed): string {
  if (!reservation) return slot ? checkoutLink(slot) : '/';
  const notice = `/notifications/${_id}/reservations/${reservation._id}`;
  switch (event) {
    case 'moveOptions':
    case 'moveProposal':
    case 'proposalLapsingToUser':
      return `${notice}/change`;
    case 'visitValidated':
    case 'reviewReply':
      return `/purchased-services/${reservation.performedServiceId}/create-review`;
    case 'confirmationToProfessional':
      return `/professional${notice}/new`;
    case 'cancellationToProfessional':
    case 'proposalLapsed':
      return `/professional${notice}/delete`;
    case 'moveRequest':
    case 'moveOptionsTaken':
    case 'moveLapsingToProfessional':
      return `/professional${notice}/change`;
    case 'moveWithdrawn':
    case 'moveAccepted':
    case 'moveLapsedToProfessional':
    case 'proposalLapsingToProfessional':
    case 'noShowContested':
    case 'customerLeft':
    case 'visitConfirmed':
      return `/professional/reservations/${reservation._id}/info`;
    case 'shopMoved':
      return OLD_ADDRESS_PAGE;
    case 'reviewReceived':
      return '/professional/reviews';
    default:
      return `/reservation/${reservation._id}`;
  }
}
