import { pathOf } from '#contract/client.ts';
import type { Picture } from '#contract/models/common.ts';

export const fileUrl = (id: string): string => pathOf('GET /files/:id', { id });

export function pictureOf(id: string): Picture;
export function pictureOf(id: string | null): Picture | null;
export function pictureOf(id: string | null): Picture | null {
  return id === null
    ? null
    : { _id: id, full: fileUrl(id), thumbnail: { medium: pathOf('GET /files/:id/thumbnail', { id }) } };
}
