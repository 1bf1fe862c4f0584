import { type } from 'arktype';
import { DUPLICATE_REASONS } from '#domain/duplicates.ts';
import { Client } from './client.ts';

/** Somebody whom a customer books for: a child, a parent. */
export const Relative = type({ _id: 'string', firstName: 'string', lastName: 'string' });
export type Relative = typeof Relative.infer;

/** `clientId` is null for somebody who pays and is no client themselves. */
const Member = type({ name: 'string', clientId: 'string | null' });

export const ClientFamily = type({
  /** The accounts that book and pay for this client. */
  bookedBy: Member.array(),
  /** Those whom this client's account books for. */
  booksFor: Member.array(),
  /** Other names under which sales were made to them. */
  formerNames: 'string[]',
  /** Online bookings joined a record that the professional kept, or were merged with one. */
  canSeparate: 'boolean',
});
export type ClientFamily = typeof ClientFamily.infer;

export const Duplicate = type({ reason: type.enumerated(...DUPLICATE_REASONS), client: Client, other: Client });
export type Duplicate = typeof Duplicate.infer;

export const MergePreview = type({
  /** As the client would read afterwards. */
  client: Client,
  /** The details that give way to another, and are written in the notes. */
  leftOver: type({ label: 'string', value: 'string' }).array(),
  /** The notes do not fit in one: the second record's become a dated note. */
  overflows: 'boolean',
});
export type MergePreview = typeof MergePreview.infer;
