import { PAGE_SIZE } from './limits.ts';

export interface Paging {
  page?: number;
  limit?: number;
}

export function windowOf({ page = 1, limit = PAGE_SIZE.default }: Paging): { offset: number; limit: number } {
  return { offset: (page - 1) * limit, limit };
}
