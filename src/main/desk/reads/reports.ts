import type { ListedSales } from '#contract/endpoints/sales.ts';
import type { Sale } from '#contract/models/sales.ts';
import { isOnline } from '#domain/sales.ts';
import { takingsOf } from '#domain/takings.ts';
import type { Interval } from '#domain/time.ts';
import type { Report } from '#main/desk/shop.ts';
import type { Readers } from './reader.ts';

export const reportKey = ({ from, to }: Interval): string => `${from} ${to}`;

const salesIn = ({ sales }: Report, { by = 'appointment', only }: ListedSales): Sale[] =>
  sales[by].filter(({ line }) => !only || isOnline(line));

export const reportReaders = {
  'GET /sales': ({ shop, query }) => {
    const report = shop.reports?.[reportKey(query)];
    return report && salesIn(report, query);
  },
  'GET /sales/figures': ({ shop, query }) => {
    const report = shop.reports?.[reportKey(query)];
    return (
      report && { takings: takingsOf(salesIn(report, query), query.by ?? 'appointment'), activity: report.activity }
    );
  },
  'GET /sales/activity': ({ shop, query }) => shop.reports?.[reportKey(query)]?.activity,
} satisfies Partial<Readers>;
