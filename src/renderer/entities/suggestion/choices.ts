import { t } from '@lingui/core/macro';
import type { Suggestions } from '#contract/models/suggestions.ts';
import { wordsOf } from '#domain/fold.ts';
import * as pages from '#domain/pages.ts';
import { fullName } from '#domain/wording.ts';
import type { Sought } from '#renderer/entities/search/sought.ts';

/** A search, or somebody's profile. */
export type Choice = { sought: Sought; needsPlace?: boolean } | { path: string };

export interface Option {
  key: string;
  title: string;
  detail?: string;
  picture: { category: string | null } | { portrait: string | undefined } | 'service' | 'words';
  choice: Choice;
}

interface Group {
  label: string;
  options: Option[];
}

const SHOWN = { needs: 4, services: 3, professionals: 4 };

const folded = (text: string): string => wordsOf(text).join(' ');

/** Those that say something new, after `title`. */
function detailsOf(title: string, details: (string | null)[]): string {
  const said = [title, ...details].filter((each) => each !== null);
  const isNew = (text: string, at: number): boolean => said.map(folded).indexOf(folded(text)) === at;
  return said.filter(isNew).slice(1).join(' · ');
}

export function groupsOf(
  { emergency, namesTown, needs, services, professionals }: Suggestions,
  typed: string,
): Group[] {
  // The words of an emergency are never swapped for milder ones: the results must show its number too.
  const wordsFor = (suggested: string): string => (emergency ? typed : suggested);
  // A phrase completes what was begun. Longer words may also hold a town, a name or whom it is for.
  const completed = (phrase: string): string => (namesTown || phrase.length < typed.length ? typed : wordsFor(phrase));
  const whom = needs
    .map(({ categoryId, categoryName, icon, tagName, phrase }): Option => ({
      key: `need ${categoryId} ${phrase}`,
      title: categoryName,
      detail: detailsOf(categoryName, [phrase, tagName]),
      picture: { category: icon },
      choice: { sought: { q: completed(phrase), categoryId }, needsPlace: !namesTown },
    }))
    .filter(({ key }, at, all) => all.findIndex((other) => other.key === key) === at);
  const offered = services.map(({ name }): Option => ({
    key: `service ${name}`,
    title: name,
    picture: 'service',
    choice: { sought: { q: wordsFor(name), categoryId: undefined }, needsPlace: true },
  }));
  const people = professionals.map((professional): Option => ({
    key: professional._id,
    title: fullName(professional),
    detail: [professional.profession, professional.city].filter(Boolean).join(' · '),
    picture: { portrait: professional.profilePicFileId?.thumbnail.medium },
    choice: { path: pages.professional(professional._id) },
  }));
  return [
    { label: t`A chi rivolgerti`, options: whom.slice(0, SHOWN.needs) },
    { label: t`Servizi`, options: offered.slice(0, SHOWN.services) },
    { label: t`Professionisti`, options: people.slice(0, SHOWN.professionals) },
  ].filter(({ options }) => options.length > 0);
}

/** The words as they were typed. A name is looked for all over Italy, and an emergency waits for no address. */
export function asTyped(q: string, answer: Suggestions | undefined): Choice {
  const isWanted = answer && !answer.namesTown && answer.needs.length + answer.services.length > 0;
  return { sought: { q }, needsPlace: isWanted && !answer.emergency && answer.professionals.length === 0 };
}
