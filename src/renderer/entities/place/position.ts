import type { Place } from '#contract/models/site.ts';
import { blurred } from '#domain/geo.ts';
import * as pages from '#domain/pages.ts';
import { withQuery } from '#renderer/ui/paths.ts';

/** Links get shared, so they carry the area and never the door. */
export function searchPath(
  path: string,
  place: Pick<Place, 'coordinates'>,
  query: Record<string, string | undefined>,
): string {
  const [lng, lat] = blurred(place.coordinates);
  return withQuery(path, { lat, lng, ...query });
}

export const servicesPath = (place: Place, categoryId?: string): string =>
  searchPath(pages.categories, place, { categoryId });
