import { hashKey } from '@tanstack/react-query';

/** What was typed, and what each of those fields held when it was first touched. */
export interface Edits<Values> {
  typed: Partial<Values>;
  over: Partial<Values>;
}

const isSame = (a: unknown, b: unknown): boolean => hashKey([a]) === hashKey([b]);

export const namesIn = <Values>(fields: Partial<Values>): (keyof Values & string)[] =>
  Object.keys(fields) as (keyof Values & string)[];

export const pick = <Values, Name extends keyof Values>(fields: Values, names: Name[]): Pick<Values, Name> =>
  Object.fromEntries(names.map((name) => [name, fields[name]])) as Pick<Values, Name>;

/** The fields of `typed` that differ from `others`. */
export function differing<Values>(typed: Partial<Values>, others: Partial<Values>): Partial<Values> {
  const names = namesIn(typed).filter((name) => !isSame(typed[name], others[name]));
  return pick(typed, names) as Partial<Values>;
}

/** A request's precondition: what the `edited` fields hold in the record on screen. */
export const seenIn = <Saved, Name extends keyof Saved>(
  saved: Saved,
  edited: Partial<Record<Name, unknown>>,
): Partial<Pick<Saved, Name>> => pick(saved, Object.keys(edited) as Name[]);

/** A field typed back to what is saved is no edit, and follows later saves again. */
export function withChanges<Values>(edits: Edits<Values>, changes: Partial<Values>, saved: Values): Edits<Values> {
  const typed = differing({ ...edits.typed, ...changes }, saved);
  return { typed, over: pick({ ...saved, ...edits.over }, namesIn(typed)) as Partial<Values> };
}

/** The edited fields that were saved elsewhere, as something else, since the edit began. */
export function overtaken<Values>({ typed, over }: Edits<Values>, saved: Values): (keyof Values & string)[] {
  return namesIn(differing(typed, saved)).filter((name) => !isSame(over[name], saved[name]));
}

/** What was typed while `sent` was being saved. */
export function typedSince<Values>(edits: Edits<Values>, sent: Values): Edits<Values> {
  return withChanges({ typed: edits.typed, over: {} }, {}, sent);
}
