import type { ProfessionalData } from '#contract/models/account.ts';
import type { BillingProfile } from '#contract/models/invoice.ts';
import type { Service } from '#contract/models/professional.ts';
import type { Activity, Sale } from '#contract/models/sales.ts';
import type { SiteConfig } from '#contract/models/site.ts';
import type { AgendaFrame, BilledPackage, ClientFile, Closings, SyncedReservation } from '#contract/models/sync.ts';
import type { Period } from '#contract/models/reservation.ts';
import type { TillLine } from '#contract/models/till.ts';
import type { Day } from '#domain/time.ts';

/** Of one month. Each choice that the report's page offers is worked out from these. */
export interface Report {
  sales: Record<'appointment' | 'payment', Sale[]>;
  activity: Activity;
}

/** A client, folded for sorting and searching. */
export interface ListedClient {
  file: ClientFile;
  name: string;
  /** What a search by words looks in. */
  searched: string;
  /** Their `nameKey`. */
  key: string;
}

/** All that the front desk works on: the server's copy, or that with the waiting changes laid over it. */
export interface Shop {
  /** It holds every reservation from this day on, and the earlier ones of an open bill, a closing or a running package. */
  firstDay: Day;
  /** False where the key cannot be kept safe: then every note is missing. */
  keepsNotes: boolean;
  profile: ProfessionalData;
  frame: AgendaFrame;
  services: Service[];
  /** By the reservation's id. A record is replaced, never changed. */
  visits: Map<string, SyncedReservation>;
  clients: Map<string, ClientFile>;
  /** The copy's clients in the order of its map, which spares `clientsWhere` their folding. Waiting changes are not in it. */
  clientList?: readonly ListedClient[];
  till: Closings;
  packagesOfDeleted?: BilledPackage[];
  config?: SiteConfig;
  billingProfile?: BillingProfile;
  /** By `reportKey`. */
  reports?: Record<string, Report>;
  /** The copy of an earlier version, until its first sync. It has no bills, clients, services or closings. */
  isAgendaOnly?: boolean;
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
