import type { Side } from '#domain/cases.ts';
import * as pages from '#domain/pages.ts';
import type { User } from '#renderer/api/session.ts';

export const casePath = (reader: Side, id: string): string =>
  reader === 'user' ? pages.customerCase(id) : pages.professionalCase(id);

export const visitPath = (reader: Side, id: string): string =>
  reader === 'user' ? pages.appointment(id) : pages.reservation(id);

export const sideOf = (user: User | undefined): Side => (user?.role === 'professional' ? 'professional' : 'user');
