import { type } from 'arktype';

/** Somebody whom a customer books for: a child, a parent. */
export const Relative = type({ _id: 'string', firstName: 'string', lastName: 'string' });
export type Relative = typeof Relative.infer;
