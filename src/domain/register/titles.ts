import { wordsOf } from '#domain/fold.ts';

/** Titles that the law reserves, with the icon of the category where they belong, if the starter catalogue has one. */
const TITLES = {
  physiotherapist: { icon: 'physiotherapy', written: /\b(fisio(kinesi|chinesi)? ?terap|physio ?therap)/ },
  osteopath: { icon: 'osteopathy', written: /\bosteopat/ },
  nutritionist: { icon: 'nutrition', written: /\b(nutri[zt]ionist|dietist|dieti[ct]ian)/ },
  psychologist: { icon: 'psychology', written: /\b(neuro)?(psicolog[oa]|psychologist)\b/ },
  psychotherapist: { icon: 'psychology', written: /\b(psicoterap|psychotherap)/ },
  podiatrist: { icon: 'podiatry', written: /\b(podolog[oa]|podiatrist)\b/ },
  nurse: { icon: 'nursing', written: /\b(infermier[ea]|nurse)\b/ },
  doctor: {
    icon: null,
    // After another noun, "medico" is an adjective.
    written: /^((dott|dr|ssa|dottor\w*) )*medico\b|\b(chirurg[oa]|psichiatra|fisiatra|dietolog[oa]|dermatolog[oa])\b/,
  },
  midwife: { icon: null, written: /\b(ostetric[oa]|midwife)\b/ },
  speechTherapist: { icon: null, written: /\blogopedista\b/ },
} as const;

export type ReservedTitle = keyof typeof TITLES;

/** The reserved titles in what a professional calls themselves. */
export function reservedTitlesIn(profession: string): ReservedTitle[] {
  const words = wordsOf(profession.normalize('NFKC').replaceAll(/\p{Cf}/gu, '')).join(' ');
  return (Object.keys(TITLES) as ReservedTitle[]).filter((title) => TITLES[title].written.test(words));
}

export interface RegulatedCategory {
  id: string;
  icon: string;
}

/** A title counts while its own category is regulated; one with no category, while any is. */
export function claimsRegulatedTitle(profession: string, regulated: RegulatedCategory[]): boolean {
  return reservedTitlesIn(profession).some((title) =>
    regulated.some(({ icon }) => (TITLES[title].icon ?? icon) === icon),
  );
}

/** Why a professional has to be checked, if they do. */
export function checkRequiredBy(
  { categoryId, profession }: { categoryId: string; profession: string },
  regulated: RegulatedCategory[],
): 'category' | 'title' | null {
  if (regulated.some(({ id }) => id === categoryId)) return 'category';
  return claimsRegulatedTitle(profession, regulated) ? 'title' : null;
}
