import type { PerformedService, Reservation } from '#contract/models/reservation.ts';
import { startRefusal, type Visit } from '#domain/availability.ts';
import { shownPhone } from '#domain/clients.ts';
import type { Coordinates } from '#domain/geo.ts';
import { totalOf } from '#domain/money.ts';
import { isLive, type PaymentStatus, PERFORMED_STATUS_OF, type ReservationFacts } from '#domain/reservation.ts';
import { owedOf, paymentStatusAtTill, standingOf } from '#domain/till.ts';
import { dayOf, type DayRange, MINUTE } from '#domain/time.ts';
import { formatShortCode, qrTextOf } from '#domain/visit-code.ts';
import type { Scope } from '#server/app.ts';
import { type Blanks, precompiled } from '#server/db/precompiled.ts';
import type { Row } from '#server/db/tables.ts';
import { found } from '#server/failure.ts';
import { pictureOf } from '#server/features/accounts/files/file-urls.ts';
import { loadMoveCalendars } from './availability/calendars.ts';
import { disturbancesOf } from './disturbances.ts';
import { isVisibleTo, type ReservationRow, reservationRows, type Viewer } from './rows.ts';
import { seenBy } from './sight.ts';
import { visitCountsOf } from './visit-counts.ts';

const iso = (date: Date | null): string | null => date?.toISOString() ?? null;

export const placeOf = ({ lng, lat }: { lng: number | null; lat: number | null }): Coordinates | null =>
  lng === null || lat === null ? null : [lng, lat];

export const visitIn = (row: Row<'reservations'>): Visit => ({
  duration: (row.endsAt.getTime() - row.startsAt.getTime()) / MINUTE,
  place: placeOf(row),
});

const codesOf = ({
  performedServiceId,
  qrSecret,
  shortCode,
}: Row<'reservations'>): { qrCode: string; shortCode: string } | null =>
  qrSecret && shortCode
    ? { qrCode: qrTextOf(performedServiceId, qrSecret), shortCode: formatShortCode(shortCode) }
    : null;

function tillOf({ atTill, state, terms }: ReservationRow): Reservation['till'] {
  if (!atTill) return undefined;
  return { paid: atTill.paid, owed: owedOf({ ...atTill, standing: standingOf(state), price: terms.price }) };
}

function paymentStatusOf(row: ReservationRow): PaymentStatus {
  const atTill = paymentStatusAtTill(isLive(row.state), tillOf(row), row.packageId !== null);
  if (atTill) return atTill;
  const standsInPart = isLive(row.state) && row.refund?.refundPercentage !== 100;
  if (row.refund?.status === 'Succeeded' && !standsInPart) return 'refunded';
  if (row.orderId || row.isPaidByCard) return 'paid';
  if (!isLive(row.state)) return 'refused';
  return row.paymentStarted ? 'inProgress' : 'waitingPayment';
}

function performedServiceOf(row: ReservationRow): PerformedService {
  const { serviceId, professionalId, terms, couponId, cancellationReason, cancellationBy } = row;
  return {
    _id: row.performedServiceId,
    reservationId: row.id,
    serviceId,
    professionalId,
    performedStatus: PERFORMED_STATUS_OF[row.state],
    paymentStatus: paymentStatusOf(row),
    isPayed: row.isPaidByCard,
    ...terms,
    couponId,
    cancellationReason,
    cancellationBy,
    materializedService: {
      name: row.serviceName,
      description: row.serviceDescription,
      price: terms.price,
      duration: visitIn(row).duration,
    },
    timestamp: iso(row.performedAt),
    createdAt: row.createdAt.toISOString(),
  };
}

type Options = Reservation['movingOptions'];

function daysOffered({ movingOptions }: ReservationRow): DayRange {
  const starts = movingOptions.map((from) => Date.parse(from));
  return { firstDay: dayOf(Math.min(...starts)), lastDay: dayOf(Math.max(...starts)) };
}

/** Options hold nothing, so whether each is still free is worked out when asked: for all these rows in one query. */
export async function loadOptions(
  { db, now }: Scope,
  rows: ReservationRow[],
): Promise<(row: ReservationRow) => Options> {
  const moves = rows
    .filter(({ movingOptions }) => movingOptions.length > 0)
    .map((row) => ({ id: row.id, professionalId: row.professionalId, range: daysOffered(row) }));
  const calendars = await loadMoveCalendars(db, moves);
  return (row) =>
    row.movingOptions.map((from) => ({
      from,
      isFree: startRefusal(found(calendars.get(row.id)), visitIn(row), Date.parse(from), now) === null,
    }));
}

type Facts = ReservationFacts & Pick<Reservation, 'movingOptions' | 'movingHistory' | 'refund' | 'disturbances'>;

function factsWith(row: ReservationRow, movingOptions: Options, now: number): Facts {
  return {
    state: row.state,
    origin: row.origin,
    ...(row.paysAtShop && { paysAtShop: true }),
    from: row.startsAt.toISOString(),
    to: row.endsAt.toISOString(),
    total: totalOf(row.terms),
    refund: row.refund,
    ...(row.cases && { cases: row.cases }),
    ...(row.noShowAt && { noShowAt: row.noShowAt.toISOString() }),
    holdExpiresAt: iso(row.holdExpiresAt),
    moveState: row.moveState,
    movingOptions,
    movingHistory: row.movingHistory,
    freeCancellationLost: row.freeCancellationLost,
    hasOldAddress: row.hasOldAddress && row.state === 'confirmed' && now < row.startsAt.getTime(),
    disturbances: disturbancesOf(row, now),
    confirmationAskedAt: iso(row.confirmationAskedAt),
    contestedAt: iso(row.contestedAt),
    reviewId: row.reviewId,
    professional: { allowsSelfMove: row.allowsSelfMove },
  };
}

/** What the rules need to know of it. */
export async function factsOf(scope: Scope, row: ReservationRow): Promise<Facts> {
  return factsWith(row, (await loadOptions(scope, [row]))(row), scope.now);
}

/** `row` holds only what the viewer may see. */
function reservationOf(row: ReservationRow, facts: Facts, purchasedServicesCount: number): Reservation {
  const performedService = performedServiceOf(row);
  return {
    _id: row.id,
    type: 'standard',
    ...facts,
    ...(row.ownBy && { ownBy: row.ownBy }),
    mode: row.mode,
    address: row.address,
    coordinates: placeOf(row),
    additionalInfo: row.additionalInfo,
    professionalId: row.professionalId,
    professional: {
      _id: row.professionalId,
      firstName: row.professionalFirstName,
      lastName: row.professionalLastName,
      profession: row.profession,
      profilePicFileId: pictureOf(row.professionalPicId),
      allowsSelfMove: row.allowsSelfMove,
      isActive: row.professionalIsActive,
      phoneNumber: row.professionalPhone,
    },
    buyerId: row.buyerId,
    clientId: row.clientId,
    buyer: {
      firstName: row.buyerFirstName,
      lastName: row.buyerLastName,
      phoneNumber: shownPhone(row.clientPhone, row.buyerPhone),
      profilePicFileId: pictureOf(row.relativeId ? null : row.buyerPicId),
      purchasedServicesCount,
    },
    ...(row.relativeId && {
      relativeId: row.relativeId,
      bookedBy: { firstName: row.holderFirstName ?? '', lastName: row.holderLastName ?? '' },
    }),
    serviceId: row.serviceId,
    materializedService: performedService.materializedService,
    performedServiceId: row.performedServiceId,
    performedService,
    ...(row.atTill && { till: tillOf(row) }),
    couponId: row.couponId,
    confirmedAt: iso(row.confirmedAt),
    isCancelled: !isLive(row.state),
    cancellationReason: row.cancellationReason,
    cancellationNote: row.cancellationNote,
    isMoveRequested: row.moveState === 'requested',
    moveAskedLate: row.moveAskedLate,
    moveMessage: row.moveMessage,
    moveOutcome: row.moveOutcome,
    needsNewOptions: row.needsNewOptions,
    answerBy: iso(row.answerBy),
    chooseBy: iso(row.chooseBy),
    relocatedAt: iso(row.relocatedAt),
    seriesId: row.seriesId,
    ...(row.packageId &&
      row.packageSession && {
        package: {
          _id: row.packageId,
          ...row.packageSession,
          ownPrice: row.ownQuote?.price ?? 0,
          ...(row.cancelsFree && { cancelsFree: true }),
        },
      }),
    ...codesOf(row),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function presentAll(scope: Scope, rows: ReservationRow[], viewer: Viewer): Promise<Reservation[]> {
  const { db, now } = scope;
  const [optionsOf, visitCounts] = [await loadOptions(scope, rows), await visitCountsOf(db, rows, viewer)];
  return rows.map((whole) => {
    const row = viewer === 'server' ? whole : seenBy(viewer.role, whole, whole.endsAt.getTime(), now);
    return reservationOf(row, factsWith(whole, optionsOf(whole), now), visitCounts.get(row.clientId) ?? 0);
  });
}

export async function present(scope: Scope, row: ReservationRow, viewer: Viewer): Promise<Reservation> {
  return found((await presentAll(scope, [row], viewer))[0]);
}

/** For what needs both of each. */
export async function withPresented(
  scope: Scope,
  rows: ReservationRow[],
  viewer: Viewer,
): Promise<[ReservationRow, Reservation][]> {
  return (await presentAll(scope, rows, viewer)).map((reservation, index) => [found(rows[index]), reservation]);
}

const findRows = precompiled((db, { id }: Blanks<{ id: string }>) =>
  reservationRows(db, 'server').where('r.id', '=', id),
);

export async function readRow({ db }: Scope, viewer: Viewer, id: string): Promise<ReservationRow> {
  return found((await findRows(db, { id })).find((row) => isVisibleTo(viewer, row)));
}

export async function readReservation(scope: Scope, viewer: Viewer, id: string): Promise<Reservation> {
  return present(scope, await readRow(scope, viewer, id), viewer);
}

export async function reservationIdOf({ db }: Scope, performedServiceId: string): Promise<string> {
  return found(
    await db
      .selectFrom('reservations')
      .select('id')
      .where('performedServiceId', '=', performedServiceId)
      .executeTakeFirst(),
  ).id;
}
