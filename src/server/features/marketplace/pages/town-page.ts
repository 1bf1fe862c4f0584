import { pageUrl } from '#domain/links.ts';
import { msg } from '#domain/message.ts';
import * as pages from '#domain/pages.ts';
import { worksAt } from '#domain/venue.ts';
import { fullName } from '#domain/wording.ts';
import type { Db } from '#server/db/tables.ts';
import { professionalPath } from '#server/features/practice/addresses/professional-address.ts';
import { type PageTown, townAt } from '#server/features/practice/addresses/towns.ts';
import { type Html, html } from '#server/http/html.ts';
import {
  categoriesIn,
  categoryAt,
  listedCategories,
  type ListedCategory,
  type PageCategory,
  townPath,
} from './categories.ts';
import { trailThrough } from './directory-pages.ts';
import { noSuchPage } from './layout.ts';
import { findListings, type Listing, PEOPLE_PER_PAGE, servicesIn } from './listings.ts';
import { memoOf } from './memo.ts';
import { calendarLink, firstOfferOf } from './offers.ts';
import type { Action, Missing, Page, Step } from './page.ts';
import {
  avatar,
  banner,
  bookButton,
  homeArea,
  modeLabel,
  numbered,
  pager,
  ratingLine,
  registerBadge,
  terms,
} from './parts.ts';
import type { Reader } from './reader.ts';
import { listOf } from './structured-data.ts';

function personCard(reader: Reader, { person, name, path }: Step & { person: Listing }, trade: string): Html {
  const { id, shopAddress } = person;
  const offer = firstOfferOf(trade, person, servicesIn(person));
  const booking =
    offer &&
    html`<div class="spread">
      <div>
        <p>${offer.name}</p>
        ${terms(reader, person, offer)}
      </div>
      ${bookButton(reader, calendarLink(id, offer), `${offer.name}, ${name}`)}
    </div>`;
  return html`<article class="card person">
    <div class="identity">
      ${avatar(person)}
      <div>
        <h2><a href="${reader.link(path)}">${name}</a></h2>
        <p class="muted">${person.profession}</p>
        ${ratingLine(reader, person)}${person.registration && registerBadge(reader)}
      </div>
    </div>
    <small class="muted">
      ${shopAddress !== null && html`<strong>${modeLabel(reader, 'store')}</strong> · ${shopAddress}<br />`}
      ${worksAt(person, 'home') && html`<strong>${modeLabel(reader, 'home')}</strong> · ${homeArea(reader, person)}`}
    </small>
    ${booking}
  </article>`;
}

/** The app's search, which reaches beyond the town and knows the free times. */
const searchAround = ({ say }: Reader, { id }: PageCategory, { coordinates: [lng, lat] }: PageTown): Action => ({
  label: say(msg('Cerca anche nei dintorni')),
  href: pageUrl('', `${pages.results}?categoryId=${id}&lat=${lat}&lng=${lng}`),
});

function elsewhereIn({ say, link }: Reader, town: PageTown, others: PageCategory[]): Html | false {
  return (
    others.length > 0 &&
    html`<section class="stack">
      <h2>${say(msg('Altre categorie a {town}', { town: town.label }))}</h2>
      <p class="row">
        ${others.map((other) => html`<a class="chip" href="${link(townPath(other, town))}">${other.label}</a>`)}
      </p>
    </section>`
  );
}

const titleOf = ({ say }: Reader, category: PageCategory, town: PageTown): string =>
  say(msg('{what} a {town}', { what: category.label, town: town.label }));

const skippedBy = (page: number): number => (page - 1) * PEOPLE_PER_PAGE;

interface Read {
  town: PageTown;
  category: ListedCategory;
  categories: ListedCategory[];
  found: Listing[];
  page: number;
}

function pageOf(reader: Reader, { town, category, categories, found, page }: Read): Page {
  const { say } = reader;
  const [title, around] = [titleOf(reader, category, town), searchAround(reader, category, town)];
  const count = found[0]?.total ?? 0;
  const people = found.map((person) => ({ person, name: fullName(person), path: professionalPath(person) }));
  const trade = `${category.name} ${category.nameEn}`;
  const others = categories.filter((other) => other !== category && other.townCodes.length > 0);
  const path = townPath(category, town);
  const lead = say(
    msg(
      '{count, plural, one {# professionista} other {# professionisti}} da prenotare online, con prezzi e recensioni.',
      { count },
    ),
  );
  return {
    path,
    pageNumber: page > 1 ? page : undefined,
    title: numbered(reader, title, page),
    description: `${numbered(reader, title, page)}: ${lead}`,
    card: {
      title,
      subtitle: say(msg('Prezzi, recensioni e orari liberi')),
      action: say(msg('Prenota online')),
      icon: category.icon,
    },
    data: listOf(reader, title, people, skippedBy(page)),
    trail: trailThrough(reader, category),
    body: html`${banner(category.icon, title, lead)}
      <div class="grid">${people.map((person) => personCard(reader, person, trade))}</div>
      ${pager(reader, path, page, Math.ceil(count / PEOPLE_PER_PAGE))}
      <div class="stack">
        <p><a class="button" href="${around.href}">${around.label}</a></p>
        <small class="muted"
          >${say(msg('Prima chi ha il voto più alto, poi chi ha svolto più visite. Nessuno paga per stare in cima.'))}</small
        >
      </div>
      ${elsewhereIn(reader, town, others)}`,
  };
}

/** About 15 MB. */
const MOST_KEPT = 200;
const kept = memoOf<{ isAskedAgain?: true; facts?: string; page?: Page }>(MOST_KEPT);

/** Writing a page costs more than reading it. It is written again only when something that was read for it differs. */
function latestPageOf(reader: Reader, read: Read): Page {
  const { town, category, found, page } = read;
  const last = kept([reader.settings.publicUrl, reader.locale, category.id, town.code, page].join(), () => ({}));
  // A crawler asks for each once, and keeping those would only be work for the garbage collector.
  if (!last.isAskedAgain) {
    last.isAskedAgain = true;
    return pageOf(reader, read);
  }
  // One of the rows holds the categories. The JSON in them is left as it is: quoting it again is slow.
  const facts = found
    .map(({ services, categories, ...person }) => JSON.stringify(person) + services + categories)
    .join();
  if (!last.page || last.facts !== facts) [last.facts, last.page] = [facts, pageOf(reader, read)];
  return last.page;
}

/** The category that each slug last meant. The answer bears the guess out or not, so one query usually does. */
const lastMeant = new Map<string, string>();

export async function townPage(
  db: Db,
  reader: Reader,
  typed: { category: string; town: string },
  page: number,
): Promise<Page | Missing> {
  const { say, locale } = reader;
  const town = townAt(typed.town);
  if (!town) return noSuchPage(reader);
  const listingsOf = (categoryId: string): Promise<Listing[]> =>
    findListings(db, { categoryId, townCode: town.code, skipped: skippedBy(page) });
  const categoriesWith = (found: Listing[]): ListedCategory[] | undefined => {
    const json = found.find((row) => row.categories)?.categories;
    return json ? categoriesIn(json, locale) : undefined;
  };
  const guess = lastMeant.get(typed.category);
  const guessed = guess ? await listingsOf(guess) : [];
  const meant = categoryAt(categoriesWith(guessed) ?? (await listedCategories(db, locale, [town])), typed.category);
  if (!meant) return noSuchPage(reader);
  lastMeant.set(meant.slug, meant.id);
  if (meant.townCodes.length === 0) {
    const [title, action] = [titleOf(reader, meant, town), searchAround(reader, meant, town)];
    return { status: 404, title, advice: say(msg('Qui per ora non c’è nessuno.')), action };
  }

  // From here on everything comes from one answer, which is what a kept page is compared with.
  const found = meant.id === guess ? guessed : await listingsOf(meant.id);
  const categories = categoriesWith(found) ?? [];
  const category = categories.find(({ id }) => id === meant.id);
  return category ? latestPageOf(reader, { town, category, categories, found, page }) : noSuchPage(reader);
}
