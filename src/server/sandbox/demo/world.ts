import type { Insertable } from 'kysely';
import type { PaymentFacts, Posting } from '#domain/postings.ts';
import type { Db, Tables } from '#server/db/tables.ts';
import { type SeededAccount, type SeededPayment, seedStripe } from '#server/sandbox/stripe/seed.ts';
import { Dice } from './dice.ts';

export type New<Table extends keyof Tables> = Insertable<Tables[Table]>;

/** A table comes after those it refers to. */
const TABLES = [
  'users',
  'professionals',
  'services',
  'files',
  'certifications',
  'registerChecks',
  'periods',
  'clients',
  'relatives',
  'relativeClients',
  'visitNotes',
  'clientAttachments',
  'clientStandings',
  'coupons',
  'reservations',
  'checkouts',
  'orders',
  'packages',
  'payments',
  'refunds',
  'transfers',
  'heldShares',
  'ledgerEntries',
  'reviews',
  'disputes',
  'cases',
  'caseStatements',
  'notifications',
  'mailedClients',
  'waits',
  'contactRequests',
  'busyCalendars',
  'busyTimes',
  'clashes',
] as const;
type Table = (typeof TABLES)[number];

/** Keeps the widest table within a statement's limit on parameters. */
const ROWS_PER_INSERT = 500;

export interface Sale {
  reservationId: string;
  professionalId: string;
  payment: PaymentFacts;
  posted: Posting[];
  hasOpenCase?: boolean;
}

export interface PaidVisit {
  row: New<'reservations'>;
  sale: Sale;
  payment: SeededPayment;
  accountId: string;
}

/** The demo while it is being made up, in memory. */
export interface World {
  now: number;
  dice: Dice;
  passwordHash: string;
  rows: { [Each in Table]: New<Each>[] };
  /** Those paid by card. */
  visits: PaidVisit[];
  stripe: { accounts: SeededAccount[]; payments: SeededPayment[] };
}

export function emptyWorld(now: number, passwordHash: string): World {
  return {
    now,
    dice: new Dice('premura'),
    passwordHash,
    rows: {
      users: [],
      professionals: [],
      services: [],
      files: [],
      certifications: [],
      registerChecks: [],
      periods: [],
      clients: [],
      relatives: [],
      relativeClients: [],
      visitNotes: [],
      clientAttachments: [],
      clientStandings: [],
      coupons: [],
      reservations: [],
      checkouts: [],
      orders: [],
      packages: [],
      payments: [],
      refunds: [],
      transfers: [],
      heldShares: [],
      ledgerEntries: [],
      reviews: [],
      disputes: [],
      cases: [],
      caseStatements: [],
      notifications: [],
      mailedClients: [],
      waits: [],
      contactRequests: [],
      busyCalendars: [],
      busyTimes: [],
      clashes: [],
    },
    visits: [],
    stripe: { accounts: [], payments: [] },
  };
}

export async function saveWorld(db: Db, { rows, stripe }: World): Promise<void> {
  for (const table of TABLES) {
    for (let from = 0; from < rows[table].length; from += ROWS_PER_INSERT) {
      await db
        .insertInto(table)
        .values(rows[table].slice(from, from + ROWS_PER_INSERT))
        .execute();
    }
  }
  await seedStripe(db, stripe);
}
