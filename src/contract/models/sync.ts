import { type } from 'arktype';
import { VisitNote } from '#contract/endpoints/client-records.ts';
import { Notification, ProfessionalData } from './account.ts';
import { Client } from './client.ts';
import { BillingProfile } from './invoice.ts';
import { Package } from './package.ts';
import { Service } from './professional.ts';
import { Agenda, Reservation } from './reservation.ts';
import { Bill, TillLine } from './till.ts';

export const SyncedReservation = type({
  reservation: Reservation,
  /** SHA-256 of the QR code's secret, in hex. The short code has none: its hash could be reversed by trying them all. */
  secretHash: 'string | null',
  /** Of a visit that is paid at the shop. */
  'bill?': Bill,
  /** Its session goes back to the package if the visit is reopened. */
  'isDrawnWhenDone?': 'boolean',
});
export type SyncedReservation = typeof SyncedReservation.infer;

const BilledPackage = type({ package: Package, bill: Bill });
export type BilledPackage = typeof BilledPackage.infer;

/** A client with all that the front desk needs of them. */
export const ClientFile = type({
  client: Client,
  /** Online bookings made the record, so a typed name never stands for it. */
  isPickedOnly: 'boolean',
  /** The latest first, as are the packages. */
  visitNotes: VisitNote.array(),
  packages: BilledPackage.array(),
  /** The one that their account lends, also when a typed one is shown instead. A search finds them by both. */
  'lentPhone?': 'string',
});
export type ClientFile = typeof ClientFile.infer;

/** What an agenda shows around its reservations. */
export const AgendaFrame = Agenda.omit('entries');
export type AgendaFrame = typeof AgendaFrame.infer;

/** The closings from `firstDay` on. */
const Closings = type({ firstDay: 'string', lines: TillLine.array(), onlineByDay: 'Record<string, number>' });
export type Closings = typeof Closings.infer;

/** What has not changed is left out. The rest, but for the clients, comes whole. */
const DeskPage = type({
  'clients?': ClientFile.array(),
  'goneClientIds?': 'string[]',
  /** They stay, as money records. */
  'packagesOfDeleted?': BilledPackage.array(),
  'till?': Closings,
  /** Comes with the `frame`. */
  'setup?': { profile: ProfessionalData, services: Service.array(), billingProfile: BillingProfile },
});
export type DeskPage = typeof DeskPage.infer;

export const SyncPage = type({
  now: 'string',
  clockStandsStill: 'boolean',
  /** The copy holds every reservation from this day on. */
  firstDay: 'string',
  cursor: 'string',
  /** Drop the copy: this page and those that follow are the whole agenda. */
  startsOver: 'boolean',
  hasMore: 'boolean',
  reservations: SyncedReservation.array(),
  goneIds: 'string[]',
  /** Null when it has not changed. */
  frame: AgendaFrame.or('null'),
  /** The unread ones after the `sequence` that was sent, oldest first. */
  notifications: Notification.array(),
  sequence: 'number',
  /** Only when it was asked for. */
  'desk?': DeskPage,
});
export type SyncPage = typeof SyncPage.infer;
