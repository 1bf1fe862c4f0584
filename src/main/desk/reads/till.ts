import { totalsOf } from '#contract/desk/closing.ts';
import type { Bill } from '#contract/models/till.ts';
import { isPaidAtShop, sumOf } from '#domain/till.ts';
import { boundsOf, dayOf, singleDay } from '#domain/time.ts';
import { byText, startingIn } from '#main/desk/visits.ts';
import { allPackages, billedPackage } from './packages.ts';
import { pageOf, type Readers } from './reader.ts';

/** What a visit that is still ahead, or was missed, has left to pay is no debt. */
const isOpen = ({ owed, standing }: Bill): boolean => owed < 0 || (owed > 0 && standing === 'due');

export const tillReaders = {
  'GET /bills/:id': ({ shop, id }) => (shop.visits.get(id) ?? billedPackage(shop, id))?.bill,
  'GET /bills'({ shop, query }) {
    const { clientId } = query;
    if (clientId && !shop.clients.has(clientId)) return undefined;
    const open = [...shop.visits.values(), ...allPackages(shop)]
      .flatMap(({ bill }) => (bill && isOpen(bill) && (!clientId || bill.clientId === clientId) ? bill : []))
      .toSorted((a, b) => byText(a.at, b.at) || byText(a._id, b._id));
    const sum = (sign: number): number => sumOf(open.map(({ owed }) => ({ amount: Math.max(0, sign * owed) })));
    return { owed: sum(1), toGiveBack: sum(-1), count: open.length, bills: pageOf(open, query).items };
  },
  'GET /till'({ shop, now, query: { day = dayOf(now) } }) {
    const { till } = shop;
    if (day < till.firstDay) return undefined;
    const lines = till.lines.filter(({ at }) => dayOf(Date.parse(at)) === day).toSorted((a, b) => byText(a.at, b.at));
    const unmarked = startingIn(shop, boundsOf(singleDay(day))).filter(
      (each) => each.state === 'confirmed' && Date.parse(each.to) <= now && !each.package && isPaidAtShop(each),
    );
    return { day, ...totalsOf(lines), online: till.onlineByDay[day] ?? 0, unmarked: unmarked.length, lines };
  },
} satisfies Partial<Readers>;
