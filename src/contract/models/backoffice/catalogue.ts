import { type } from 'arktype';
import { Party } from './people.ts';

const Entry = type({ _id: 'string', name: 'string', isActive: 'boolean' });

export const CategoryRecord = Entry.merge({
  english: 'string',
  icon: 'string',
  isRegulated: 'boolean',
  professionals: 'number',
});

export const TagRecord = Entry.merge({ english: 'string', category: 'string' });

/** The one with no category is the default. */
export const CommissionRecord = Entry.merge({ percent: 'number', category: 'string | null', services: 'number' });

export const CouponRecord = type({
  _id: 'string',
  code: 'string',
  percent: 'number',
  status: '"unused" | "held" | "redeemed"',
  customer: Party,
});
