import * as pages from './pages.ts';
import type { Mode } from './reservation.ts';

export interface ChosenSlot {
  professionalId: string;
  serviceId: string;
  mode: Mode;
  from: string;
}

type Declared = (typeof pages)[keyof typeof pages];
type PathOf<Page> = Page extends (...parts: never[]) => infer Path ? Path : Page;

/** What the server and the desktop's main process may link to. */
export type PagePath = `${PathOf<Declared>}${'' | `?${string}`}`;

/** With '' for `origin`, relative to the server. */
export const pageUrl = (origin: string, path: PagePath): string => `${origin}/#${path}`;

export const DRAFT_CHECKOUT = pages.checkout('anonymous');

/** The checkout of a slot, as a route that works on any device. */
export function checkoutLink({ professionalId, serviceId, mode, from }: ChosenSlot): PagePath {
  return `${DRAFT_CHECKOUT}?professionalId=${professionalId}&serviceId=${serviceId}&mode=${mode}&from=${from}`;
}
