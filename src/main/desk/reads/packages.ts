import type { Package } from '#contract/models/package.ts';
import type { BilledPackage } from '#contract/models/sync.ts';
import { fold } from '#domain/fold.ts';
import { isEnding } from '#domain/packages.ts';
import type { Shop } from '#main/desk/shop.ts';
import { byText, reservationsWhere } from '#main/desk/visits.ts';
import { pageOf, type Readers } from './reader.ts';

const packagesOfClients = ({ clients }: Shop): BilledPackage[] =>
  [...clients.values()].flatMap(({ packages }) => packages);

export const allPackages = (shop: Shop): BilledPackage[] => [
  ...packagesOfClients(shop),
  ...(shop.packagesOfDeleted ?? []),
];

export const billedPackage = (shop: Shop, id: string): BilledPackage | undefined =>
  allPackages(shop).find((each) => each.package._id === id);

/** One that is used up stops asking for the next as time passes. */
function packageAt(shop: Shop, { package: sold }: BilledPackage, now: number): Package {
  if (!sold.isEnding || sold.remaining > 0) return sold;
  const last = reservationsWhere(shop, (each) => each.package?._id === sold._id && each.package.number !== null).at(-1);
  return { ...sold, isEnding: last !== undefined && isEnding(sold, Date.parse(last.from), false, now) };
}

export const packageReaders = {
  'GET /clients/:id/packages': ({ shop, now, id }) =>
    shop.clients.get(id)?.packages.map((each) => packageAt(shop, each, now)),
  'GET /packages/:id'({ shop, now, id }) {
    const billed = billedPackage(shop, id);
    return billed && packageAt(shop, billed, now);
  },
  'GET /packages'({ shop, now, query }) {
    const { only } = query;
    const listed = (only ? packagesOfClients(shop) : allPackages(shop))
      .map((each) => packageAt(shop, each, now))
      .filter((each) => (only !== 'open' || each.remaining > 0) && (only !== 'ending' || each.isEnding))
      .toSorted(
        (a, b) => a.remaining - b.remaining || byText(fold(a.clientName), fold(b.clientName)) || byText(a._id, b._id),
      );
    return pageOf(listed, query);
  },
} satisfies Partial<Readers>;
