import type { StarterIcon, StarterTag } from '#server/features/practice/catalogue/starter-catalogue.ts';

export type Treatment = [name: string, minutes: number, euros: number, description: string];

export interface Trade<Tag extends string = string> {
  professions: [male: string, female: string][];
  /** Every professional of the trade has it. */
  basic: Treatment;
  byTag: Record<Tag, Treatment>;
  approaches: string[];
  certifications: [name: string, description: string][];
  praise: string[];
}

export type Trades<Icon extends StarterIcon> = { [Each in Icon]: Trade<StarterTag<Each>> };
