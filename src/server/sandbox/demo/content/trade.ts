import type { StarterIcon, StarterTag } from '#server/features/practice/catalogue/starter-catalogue.ts';

export type Offer = [name: string, minutes: number, euros: number, description: string];

export interface Trade<Tag extends string = string> {
  professions: [male: string, female: string][];
  /** What every professional of the trade offers. */
  basic: Offer;
  byTag: Record<Tag, Offer>;
  approaches: string[];
  certifications: [name: string, description: string][];
  praise: string[];
}

export type Trades<Icon extends StarterIcon> = { [Each in Icon]: Trade<StarterTag<Each>> };
