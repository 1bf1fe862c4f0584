import type { ListedSales } from '#contract/endpoints/sales.ts';
import type { Report, Shop } from '#main/desk/shop.ts';
import type { Readers } from './reader.ts';

export const reportKey = ({ from, to, by = 'appointment', only }: ListedSales): string =>
  [from, to, by, only].join(' ');

const reportOf = ({ reports }: Shop, query: ListedSales): Report | undefined => reports?.[reportKey(query)];

export const reportReaders = {
  'GET /sales': ({ shop, query }) => reportOf(shop, query)?.sales,
  'GET /sales/figures': ({ shop, query }) => reportOf(shop, query)?.figures,
} satisfies Partial<Readers>;
