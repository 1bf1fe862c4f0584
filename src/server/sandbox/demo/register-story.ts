import { detailsOf } from '#domain/register/check.ts';
import type { Order } from '#domain/register/orders.ts';
import { numberKey } from '#domain/register/readers.ts';
import { DAY } from '#domain/time.ts';
import type { Professional } from './professionals.ts';
import type { World } from './world.ts';

/** By the start of a title, for the starter catalogue's regulated categories. */
const ORDERS: [string, Order][] = [
  ['Fisioterapista', 'physiotherapists'],
  ['Biolog', 'biologists'],
  ['Dietista', 'dietitians'],
  ['Psicolog', 'psychologists'],
  ['Podolog', 'podiatrists'],
  ['Infermier', 'nurses'],
];

/** Every health professional has a badge, but for those who wait. No real register has a number that starts with DEMO. */
export function tellRegisterStory({ rows, now }: World, professionals: Professional[], waiting: Professional[]): void {
  for (const [index, professional] of professionals.entries()) {
    const { id: professionalId, row, user } = professional;
    const [, order] = ORDERS.find(([title]) => row.profession.startsWith(title)) ?? [];
    if (!order) continue;
    const number = `DEMO-${1001 + index}`;
    const details = JSON.stringify(detailsOf({ ...user, ...row }, { order, area: row.city, number }));
    const check = { professionalId, askedInCategoryId: row.categoryId, details, numberKey: numberKey(number) };
    const place = waiting.indexOf(professional);
    rows.registerChecks.push(
      place === -1
        ? { ...check, status: 'approved', submittedAt: user.createdAt, approved: details, approvedAt: user.createdAt }
        : { ...check, status: 'pending', submittedAt: new Date(now - (place + 1) * DAY) },
    );
  }
}
