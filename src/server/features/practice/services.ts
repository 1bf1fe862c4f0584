import { type RawBuilder, sql } from 'kysely';
import type { Service } from '#contract/models/professional.ts';
import type { Mode } from '#domain/reservation.ts';
import { fitsSomeWindow } from '#domain/schedule.ts';
import type { App } from '#server/app.ts';
import { newId } from '#server/db/ids.ts';
import type { Db, Row } from '#server/db/tables.ts';
import { Failure, found, invalid } from '#server/failure.ts';
import { actorOfToken } from '#server/features/accounts/sessions.ts';
import { sendCue } from '#server/http/live-hub.ts';
import { refuseIfStale } from '#server/precondition.ts';
import { transact, type Tx } from '#server/transaction.ts';
import { commissionsOf } from './catalogue/catalogue.ts';
import { lockProfessional } from './locks.ts';
import { packagesSold } from './sold-packages.ts';

const MAX_SERVICES = 100;

/** Over `services as s`: customers can book it in this mode, provided that its professional works there. */
export const isOnSale = (mode: Mode | RawBuilder<unknown>): RawBuilder<boolean> =>
  sql`(s.deleted_at is null and s.is_bookable_online and ${mode} = any(s.modes))`;

/** `priceAt`, over `services as s`. */
export const PRICE_AT: Record<Mode, RawBuilder<number>> = {
  store: sql`s.price`,
  home: sql`coalesce(s.home_price, s.price)`,
};

type Fields = Omit<Service, '_id' | 'professionalId' | 'commission'>;
type NewService = Partial<Fields> & Pick<Fields, 'name' | 'description' | 'price' | 'duration' | 'commissionId'>;
type Saved = Service & { fitsSchedule: boolean };

function findServices(db: Db, key: 's.id' | 's.professionalId', id: string): Promise<Service[]> {
  return db
    .selectFrom('services as s')
    .innerJoin('commissions as c', 'c.id', 's.commissionId')
    .select([
      's.id as _id',
      'professionalId',
      's.name',
      'description',
      'price',
      'duration',
      'commissionId',
      'c.value as commission',
    ])
    .select(['modes', 'homePrice', 'isHealthCare', 'isBookableOnline'])
    .where(key, '=', id)
    .where('deletedAt', 'is', null)
    .orderBy('isBookableOnline', 'desc')
    .orderBy('price')
    .orderBy('s.id')
    .execute();
}

export const servicesOf = (db: Db, professionalId: string): Promise<Service[]> =>
  findServices(db, 's.professionalId', professionalId);

export const readService = async (db: Db, id: string): Promise<Service> =>
  found((await findServices(db, 's.id', id))[0]);

/** Of one professional's services, those that are not bookable online are for their owner alone. */
export async function visibleTo(db: Db, token: string | undefined, services: Service[]): Promise<Service[]> {
  const hidden = services.find(({ isBookableOnline }) => !isBookableOnline);
  const actor = hidden && (await actorOfToken(db, token));
  const isOwner = actor?.role === 'professional' && actor.professionalId === hidden?.professionalId;
  return services.filter(({ isBookableOnline }) => isBookableOnline || isOwner);
}

async function ownService(db: Db, professionalId: string, id: string): Promise<Service> {
  const service = await readService(db, id);
  return found(service.professionalId === professionalId ? service : null);
}

async function checkCommission(db: Db, categoryId: string, commissionId: string): Promise<void> {
  const available = await commissionsOf(db, categoryId);
  if (!available.some(({ _id }) => _id === commissionId)) throw invalid({ commissionId: { problem: 'notFound' } });
}

async function servicesChanged({ db }: Tx, { id, userId }: Row<'professionals'>): Promise<void> {
  const onSale = (mode: Mode): RawBuilder<unknown> =>
    sql`from services s where professional_id = ${id} and ${isOnSale(mode)}`;
  const lowest = (mode: Mode): RawBuilder<number> => sql`(select min(${PRICE_AT[mode]}) ${onSale(mode)})`;
  await db
    .updateTable('professionals')
    .set({
      fromPrice: sql`least(${lowest('store')}, ${lowest('home')})`,
      sellsInStore: sql`exists (select ${onSale('store')})`,
      sellsAtHome: sql`exists (select ${onSale('home')})`,
    })
    .where('id', '=', id)
    .execute();
  await sendCue(db, 'account', userId);
}

async function saved(tx: Tx, professional: Row<'professionals'>, id: string): Promise<Saved> {
  await servicesChanged(tx, professional);
  const service = await readService(tx.db, id);
  return { ...service, fitsSchedule: fitsSomeWindow(professional.days, service.duration) };
}

export function addService(app: App, professionalId: string, fields: NewService): Promise<Saved> {
  return transact(app, async (tx) => {
    const professional = await lockProfessional(tx, professionalId);
    if (professional.days.length === 0) throw new Failure('scheduleMissing');
    if ((await servicesOf(tx.db, professionalId)).length >= MAX_SERVICES) throw new Failure('tooManyItems');
    await checkCommission(tx.db, professional.categoryId, fields.commissionId);
    const id = newId();
    const isRegulated = tx.db.selectFrom('categories').select('isRegulated').where('id', '=', professional.categoryId);
    await tx.db
      .insertInto('services')
      .values({ isHealthCare: isRegulated, ...fields, id, professionalId })
      .execute();
    return saved(tx, professional, id);
  });
}

export function changeService(
  app: App,
  professionalId: string,
  id: string,
  { expected, ...changes }: Partial<Fields> & { expected?: Partial<Fields> },
): Promise<Saved> {
  return transact(app, async (tx) => {
    const professional = await lockProfessional(tx, professionalId);
    const current = await ownService(tx.db, professionalId, id);
    refuseIfStale(current, expected, changes);
    const { commissionId = current.commissionId } = changes;
    if (commissionId !== current.commissionId) await checkCommission(tx.db, professional.categoryId, commissionId);
    await tx.db
      .updateTable('services')
      .set({ ...changes, commissionId })
      .where('id', '=', id)
      .execute();
    return saved(tx, professional, id);
  });
}

export function withdrawService(app: App, professionalId: string, id: string): Promise<void> {
  return transact(app, async (tx) => {
    const professional = await lockProfessional(tx, professionalId);
    await ownService(tx.db, professionalId, id);
    if ((await packagesSold(tx.db, 'serviceId', id)).open > 0) throw new Failure('serviceHasPackages');
    await tx.db
      .updateTable('services')
      .set({ deletedAt: new Date(tx.now) })
      .where('id', '=', id)
      .execute();
    await servicesChanged(tx, professional);
  });
}
