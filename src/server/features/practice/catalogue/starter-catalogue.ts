import { newId } from '#server/db/ids.ts';
import type { Db } from '#server/db/tables.ts';

/** As they are stored, for the operator to change. */
type Names = readonly [name: string, nameEn: string];

interface StarterCategory {
  name: Names;
  /** A health profession that Italian law keeps for those in an order's register. */
  isRegulated?: true;
  /** Percentages by name. A category with none uses the default commission. */
  commissions: Record<string, number>;
  tags: readonly Names[];
}

/** By icon. */
export const CATEGORIES = {
  physiotherapy: {
    name: ['Fisioterapia', 'Physiotherapy'],
    isRegulated: true,
    commissions: {},
    tags: [
      ['Mal di schiena', 'Back pain'],
      ['Riabilitazione post-operatoria', 'Post-surgery rehabilitation'],
      ['Fisioterapia sportiva', 'Sports physiotherapy'],
      ['Rieducazione posturale', 'Postural therapy'],
      ['Tecarterapia', 'Tecar therapy'],
      ['Pavimento pelvico', 'Pelvic floor'],
    ],
  },
  // A health profession since 2018, but those in practice are still being admitted to its register.
  osteopathy: {
    name: ['Osteopatia', 'Osteopathy'],
    commissions: {},
    tags: [
      ['Cervicale e cefalea', 'Neck pain and headache'],
      ['Osteopatia strutturale', 'Structural osteopathy'],
      ['Osteopatia viscerale', 'Visceral osteopathy'],
      ['Osteopatia pediatrica', 'Paediatric osteopathy'],
      ['Osteopatia in gravidanza', 'Osteopathy in pregnancy'],
    ],
  },
  massage: {
    name: ['Massaggi', 'Massage'],
    commissions: { Standard: 15, Plus: 18 },
    tags: [
      ['Massaggio rilassante', 'Relaxing massage'],
      ['Massaggio decontratturante', 'Deep tissue massage'],
      ['Massaggio sportivo', 'Sports massage'],
      ['Linfodrenaggio', 'Lymphatic drainage'],
      ['Shiatsu', 'Shiatsu'],
      ['Riflessologia plantare', 'Foot reflexology'],
    ],
  },
  nutrition: {
    name: ['Nutrizione', 'Nutrition'],
    isRegulated: true,
    commissions: {},
    tags: [
      ['Controllo del peso', 'Weight management'],
      ['Nutrizione sportiva', 'Sports nutrition'],
      ['Intolleranze alimentari', 'Food intolerances'],
      ['Dieta vegetariana e vegana', 'Vegetarian and vegan diets'],
      ['Gravidanza e allattamento', 'Pregnancy and breastfeeding'],
    ],
  },
  psychology: {
    name: ['Psicologia', 'Psychology'],
    isRegulated: true,
    commissions: { Standard: 12 },
    tags: [
      ['Ansia e stress', 'Anxiety and stress'],
      ['Terapia di coppia', 'Couples therapy'],
      ['Autostima', 'Self-esteem'],
      ['Adolescenza', 'Adolescence'],
      ['Sostegno alla genitorialità', 'Parenting support'],
      ['Disturbi del sonno', 'Sleep problems'],
    ],
  },
  fitness: {
    name: ['Fitness', 'Fitness'],
    commissions: { Standard: 16 },
    tags: [
      ['Personal training', 'Personal training'],
      ['Allenamento funzionale', 'Functional training'],
      ['Preparazione alla corsa', 'Running coaching'],
      ['Ginnastica dolce', 'Gentle exercise'],
      ['Forza e massa muscolare', 'Strength and muscle'],
    ],
  },
  beauty: {
    name: ['Estetica', 'Beauty'],
    commissions: { Standard: 18, Plus: 20 },
    tags: [
      ['Pulizia del viso', 'Facial cleansing'],
      ['Manicure', 'Manicure'],
      ['Pedicure', 'Pedicure'],
      ['Epilazione', 'Waxing'],
      ['Ciglia e sopracciglia', 'Lashes and brows'],
      ['Trucco', 'Make-up'],
    ],
  },
  yoga: {
    name: ['Yoga e pilates', 'Yoga and Pilates'],
    commissions: {},
    tags: [
      ['Hatha yoga', 'Hatha yoga'],
      ['Vinyasa yoga', 'Vinyasa yoga'],
      ['Yoga in gravidanza', 'Prenatal yoga'],
      ['Pilates', 'Pilates'],
      ['Meditazione e respiro', 'Meditation and breathwork'],
    ],
  },
  podiatry: {
    name: ['Podologia', 'Podiatry'],
    isRegulated: true,
    commissions: {},
    tags: [
      ['Unghia incarnita', 'Ingrown toenail'],
      ['Calli e duroni', 'Corns and calluses'],
      ['Plantari su misura', 'Custom insoles'],
      ['Piede diabetico', 'Diabetic foot care'],
      ['Verruche plantari', 'Plantar warts'],
    ],
  },
  nursing: {
    name: ['Assistenza infermieristica', 'Nursing care'],
    isRegulated: true,
    commissions: { Standard: 12 },
    tags: [
      ['Medicazioni', 'Wound dressing'],
      ['Iniezioni', 'Injections'],
      ['Prelievi del sangue', 'Blood draws'],
      ['Flebo', 'Intravenous drips'],
      ['Assistenza agli anziani', 'Elderly care'],
    ],
  },
} as const satisfies Record<string, StarterCategory>;

/** The pictures that the web app has for categories. */
export const CATEGORY_ICONS: string[] = [...Object.keys(CATEGORIES), 'generic'];

export type StarterIcon = keyof typeof CATEGORIES;
/** The Italian names of a starter category's tags. */
export type StarterTag<Icon extends StarterIcon> = (typeof CATEGORIES)[Icon]['tags'][number][0];

/** Fills an empty catalogue. The operator edits it from there. */
export async function seedCatalogue(db: Db): Promise<void> {
  const starters = Object.entries<StarterCategory>(CATEGORIES).map(([icon, starter]) => ({
    id: newId(),
    icon,
    ...starter,
  }));
  const categories = starters.map(({ id, icon, name: [name, nameEn], isRegulated = false }) => ({
    id,
    icon,
    name,
    nameEn,
    isRegulated,
  }));
  const tags = starters.flatMap(({ id: categoryId, tags: names }) =>
    names.map(([name, nameEn]) => ({ id: newId(), categoryId, name, nameEn })),
  );
  const commissions = starters.flatMap(({ id: categoryId, commissions: values }) =>
    Object.entries(values).map(([name, value]) => ({ id: newId(), categoryId, name, value })),
  );
  await db.insertInto('categories').values(categories).execute();
  await db.insertInto('tags').values(tags).execute();
  await db.insertInto('commissions').values(commissions).execute();
}
