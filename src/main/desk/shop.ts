import type { ProfessionalData } from '#contract/models/account.ts';
import type { Service } from '#contract/models/professional.ts';
import type { AgendaFrame, ClientFile, SyncedReservation } from '#contract/models/sync.ts';
import type { Period } from '#contract/models/reservation.ts';
import type { TillLine } from '#contract/models/till.ts';
import type { Day } from '#domain/time.ts';

/** All that the front desk works on: the server's copy, or that with the waiting changes laid over it. */
export interface Shop {
  /** It holds every reservation from this day on, and the earlier ones that have an open bill. */
  firstDay: Day;
  /** False where the key cannot be kept safe: then every note is missing. */
  keepsNotes: boolean;
  profile: ProfessionalData;
  frame: AgendaFrame;
  services: Service[];
  /** By the reservation's id. A record is replaced, never changed. */
  visits: Map<string, SyncedReservation>;
  clients: Map<string, ClientFile>;
  /** The closings from its own `firstDay` on. */
  till: { firstDay: Day; lines: TillLine[]; onlineByDay: Record<Day, number> };
}

/** What a change does to a shop. Each record takes the place of the one with its id. */
export interface Edits {
  visits?: SyncedReservation[];
  clients?: ClientFile[];
  timeOff?: Period[];
  goneTimeOffIds?: string[];
  /** Each takes the place of the line of its payment and day. */
  tillLines?: TillLine[];
}
