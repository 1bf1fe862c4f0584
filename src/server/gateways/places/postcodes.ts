import type { Town } from './town.ts';

export interface Postcodes {
  /** Whether it begins as the postcodes of the town's province do. */
  isOfProvince(town: Town, postalCode: string): boolean;
  /** Whether it may be the town's own. Of a small town, only the province's digits are known. */
  suits(town: Town, postalCode: string): boolean;
}

const areaOf = (postalCode: string): string => postalCode.slice(0, 2);

/** Sardinia's provinces were redrawn across its postal areas. */
const ALSO_IN_AREA: Record<string, string> = { OR: '08', SU: '08' };

export function indexPostcodes(towns: Town[]): Postcodes {
  const listed = new Set(towns.flatMap(({ postalCodes }) => postalCodes));
  // Every province has a capital, whose postcodes begin as those of its other towns do.
  const areas = new Map(
    towns.flatMap(({ province, postalCodes }) => postalCodes.map((code) => [province, areaOf(code)])),
  );
  const isOfProvince = ({ province }: Town, postalCode: string): boolean =>
    [areas.get(province), ALSO_IN_AREA[province]].includes(areaOf(postalCode));
  return {
    isOfProvince,
    suits: (town, postalCode) =>
      town.postalCodes.length > 0
        ? town.postalCodes.includes(postalCode)
        : !listed.has(postalCode) && isOfProvince(town, postalCode),
  };
}
