import type { Api } from '#contract/api.ts';
import type { Parsed } from '#contract/endpoint.ts';
import type { ProfessionalData } from '#contract/models/account.ts';
import { DEFAULT_LOCALE, type Locale } from '#domain/locale.ts';
import type { App, ProfessionalActor } from '#server/app.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { found, invalid } from '#server/failure.ts';
import { checkCategory, commissionsOf, listTags } from '#server/features/catalogue/catalogue.ts';
import { markOldAddresses } from '#server/features/changes/old-address.ts';
import { schedulationOf } from '#server/features/offer/schedule.ts';
import { lockProfessional } from '#server/features/reservations/locks.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { refuseIfStale } from '#server/precondition.ts';
import { transact } from '#server/transaction.ts';
import { accountOf, readUser } from './account.ts';
import { locationColumns, modeColumns, taxColumns } from './professional-columns.ts';
import { publicProfessionals } from './public-profile.ts';

type Changes = Parsed<Api['PUT /professionaldatas/me'], 'body'>;

export async function professionalData(db: Db, id: string, locale: Locale): Promise<ProfessionalData> {
  const shown = found((await publicProfessionals(db, [id], locale))[0]);
  const row = await db.selectFrom('professionals').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
  const user = await readUser(db, row.userId);
  const { userId, hasVatNumber, vatNumber, pec, fiscalCode, cooldownPeriod, paymentsEnabled, approximate } = row;
  return {
    ...shown,
    userId,
    role: 'professional',
    user: {
      ...accountOf(user),
      paymentsEnabled,
      paymentsStarted: row.stripeAccountId !== null,
      lastConnectAccess: row.lastConnectAccess?.toISOString() ?? null,
    },
    doesServiceAtHome: row.doesServiceAtHome,
    startinAddress: row.address,
    coordinates: [row.lng, row.lat],
    approximate,
    phoneNumber: user.phoneNumber,
    hasVatNumber,
    vatNumber,
    pec,
    SDI: row.sdi,
    fiscalCode,
    cooldownPeriod,
    schedulation: schedulationOf(row),
    checklist: {
      profile: row.description !== '' && shown.tags.length > 0,
      hours: row.days.length > 0,
      service: row.fromPrice !== null,
      payments: paymentsEnabled,
    },
  };
}

async function changeCategory(db: Db, professionalId: string, categoryId: string): Promise<void> {
  await checkCategory(db, categoryId);
  const commissionId = found((await commissionsOf(db, categoryId))[0])._id;
  await db.updateTable('services').set({ commissionId }).where('professionalId', '=', professionalId).execute();
}

async function tagsAfter(db: Db, current: Row<'professionals'>, changes: Changes): Promise<string[]> {
  const offered = (await listTags(db, DEFAULT_LOCALE, changes.categoryId ?? current.categoryId)).map((tag) => tag._id);
  if (changes.tagsIds?.some((id) => !offered.includes(id))) throw invalid({ tagsIds: { problem: 'notFound' } });
  return offered.filter((id) => (changes.tagsIds ?? current.tagsIds).includes(id));
}

export async function updateProfessional(
  app: App,
  actor: ProfessionalActor,
  { expected, ...changes }: Changes,
): Promise<void> {
  const { firstName, lastName, phoneNumber, startinAddress, coordinates } = changes;
  if (startinAddress && !coordinates) throw invalid({ coordinates: { problem: 'coordinatesInvalid' } });
  const stored = await app.db
    .selectFrom('professionals')
    .select(['address', 'lng', 'lat'])
    .where('id', '=', actor.professionalId)
    .executeTakeFirstOrThrow();
  const address = startinAddress ?? stored.address;
  // A caller may send the address back with every save: only a real change may drop what is known of the place.
  const hasMoved =
    coordinates && (address !== stored.address || coordinates[0] !== stored.lng || coordinates[1] !== stored.lat);
  const location = hasMoved ? await locationColumns(app, { ...changes, startinAddress: address, coordinates }) : null;

  await transact(app, async (tx) => {
    const current = await lockProfessional(tx, actor.professionalId);
    if (expected) refuseIfStale(await professionalData(tx.db, current.id, DEFAULT_LOCALE), expected, changes);
    const { categoryId, profession, description, cooldownPeriod } = { ...current, ...changes };
    // Sign-up may leave it empty, but one that was written cannot be emptied.
    if (description === '' && current.description !== '') throw invalid({ description: { problem: 'required' } });
    const modes = modeColumns(changes, location ?? current, current);
    if (categoryId !== current.categoryId) await changeCategory(tx.db, current.id, categoryId);

    const offer = { categoryId, profession, description, cooldownPeriod, ...modes };
    const tax = taxColumns({ ...current, SDI: current.sdi, ...changes });
    const tagsIds = await tagsAfter(tx.db, current, changes);
    await tx.db
      .updateTable('professionals')
      .set({ ...offer, ...tax, ...location, tagsIds })
      .where('id', '=', current.id)
      .execute();
    if (firstName || lastName || phoneNumber !== undefined) {
      await tx.db
        .updateTable('users')
        .set({ firstName, lastName, phoneNumber })
        .where('id', '=', actor.userId)
        .execute();
    }
    if (address !== stored.address || modes.doesServiceInStore !== current.doesServiceInStore)
      await markOldAddresses(tx, actor);
    await sendCue(tx.db, 'account', actor.userId);
  });
}
