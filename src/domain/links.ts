import type { Mode } from './reservation.ts';

export interface ChosenSlot {
  professionalId: string;
  serviceId: string;
  mode: Mode;
  from: string;
}

export const DRAFT_CHECKOUT = '/reservation/anonymous/checkout';

/** The checkout of a slot, as a route that works on any device. */
export function checkoutLink({ professionalId, serviceId, mode, from }: ChosenSlot): string {
  return `${DRAFT_CHECKOUT}?professionalId=${professionalId}&serviceId=${serviceId}&mode=${mode}&from=${from}`;
}

/** Where a professional whose shop has moved or closed says where each booking now takes place. */
export const OLD_ADDRESS_PAGE = '/professional/old-address';
