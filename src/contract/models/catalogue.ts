import { type } from 'arktype';

/** `commission` is the lowest percentage that the category offers. */
export const Category = type({
  _id: 'string',
  name: 'string',
  icon: 'string',
  commission: 'number',
  isActive: 'boolean',
  /** A health profession: its professionals give their order and register number, to be checked. */
  isRegulated: 'boolean',
});
export type Category = typeof Category.infer;

export const Tag = type({ _id: 'string', name: 'string', categoryId: 'string', isActive: 'boolean' });
export type Tag = typeof Tag.infer;

export const Commission = type({ _id: 'string', name: 'string', value: 'number', categoryId: 'string | null' });
export type Commission = typeof Commission.infer;

export const Coupon = type({
  _id: 'string',
  code: 'string',
  value: 'number',
  userId: 'string',
  isRedeem: 'boolean',
  reservationId: 'string | null',
});
export type Coupon = typeof Coupon.infer;
