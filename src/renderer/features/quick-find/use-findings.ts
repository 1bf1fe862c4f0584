import {
  CalendarClock24Regular,
  CalendarLtr24Regular,
  type FluentIcon,
  People24Regular,
  Person24Regular,
} from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import type { Client } from '#contract/models/client.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import { yearOf } from '#domain/calendar.ts';
import { splitContact } from '#domain/clients.ts';
import { wordsOf } from '#domain/fold.ts';
import * as pages from '#domain/pages.ts';
import { formatPhone } from '#domain/phone.ts';
import { type Day, dayOf, instantOf } from '#domain/time.ts';
import { typedDay } from '#domain/typed-day.ts';
import { useNow } from '#renderer/api/config.ts';
import { useApi, useApiList } from '#renderer/api/queries.ts';
import { clientLabel } from '#renderer/entities/agenda/client-label.ts';
import { agendaPath } from '#renderer/entities/agenda/paths.ts';
import { formatDay, formatWhen } from '#renderer/ui/format.ts';
import { withQuery } from '#renderer/ui/paths.ts';
import { type Place, usePlaces } from './places.ts';

const MOST = 5;

interface Finding {
  to: string;
  Icon: FluentIcon;
  label: string;
  detail?: string;
  /** A word at the row's end, such as "Annullato". */
  mark?: string;
}

interface Group {
  title: string;
  findings: Finding[];
  /** What it leaves out, and where that is. */
  more?: string;
  /** It still shows what an earlier keystroke found. */
  isStale?: boolean;
}

interface Findings {
  groups: Group[];
  /** What Enter opens, once nothing that is still to come could go before it. */
  best: Finding | undefined;
  isSearching: boolean;
  error: Error | null;
}

function dayFinding(day: Day, today: Day): Finding {
  const label = yearOf(day) === yearOf(today) ? formatDay(day) : `${formatDay(day)} ${yearOf(day)}`;
  return { to: agendaPath(day), Icon: CalendarLtr24Regular, label, detail: t`Apri il calendario` };
}

const clientFinding = ({ _id, name, phoneNumber, email }: Client): Finding => ({
  to: pages.client(_id),
  Icon: Person24Regular,
  label: name,
  detail: phoneNumber ? formatPhone(phoneNumber) : (email ?? undefined),
});

const visitFinding = (visit: Reservation): Finding => ({
  to: pages.reservation(visit._id),
  Icon: CalendarClock24Regular,
  label: clientLabel(visit),
  detail: `${formatWhen(visit.from)} · ${visit.materializedService.name}`,
  mark: visit.isCancelled ? t`Annullato` : undefined,
});

function clientFindings(clients: Client[], q: string): Finding[] {
  const all = { to: withQuery(pages.clients, { q }), Icon: People24Regular, label: t`Tutti i clienti trovati` };
  return [...clients.slice(0, MOST).map(clientFinding), ...(clients.length > MOST ? [all] : [])];
}

function moreVisits(count: number): string | undefined {
  if (count <= 0) return undefined;
  return plural(count, {
    one: 'Ne segue un altro: lo trovi nel calendario o nella scheda del cliente.',
    other: 'Ne seguono altri #: li trovi nel calendario o nella scheda del cliente.',
  });
}

/** Screens are matched by how their words start, or two letters of a name would find most of them. */
function placesFor(places: Place[], text: string): { named: Finding[]; similar: Finding[] } {
  const typed = wordsOf(text);
  const found = places.filter(({ label, words = '' }) => {
    const own = wordsOf(`${label} ${words}`);
    return typed.every((word) => own.some((each) => each.startsWith(word)));
  });
  const named = found.filter(({ label }) => wordsOf(label).join(' ') === typed.join(' '));
  return { named, similar: found.filter((place) => !named.includes(place)) };
}

export function useFindings(text: string): Findings {
  const today = dayOf(useNow());
  const { name, phone } = splitContact(text);
  const [hasWords, hasName] = [wordsOf(text).length > 0, wordsOf(name).length > 0];
  const clients = useApi(
    'GET /clients',
    { query: { q: phone || name, limit: MOST + 1 } },
    { enabled: hasWords, keepPrevious: true },
  );
  const visits = useApiList(
    'GET /reservations',
    { query: { q: name, 'from.$gte': new Date(instantOf(today)).toISOString(), sort: 'from', limit: MOST } },
    { enabled: hasName, keepPrevious: true },
  );
  const areClientsLate = hasWords && (clients.isPending || clients.isPlaceholderData);
  const areVisitsLate = hasName && (visits.isPending || visits.isPlaceholderData);
  const error = (hasWords ? clients.error : null) ?? (hasName ? visits.error : null);

  const day = typedDay(text, today);
  const { named, similar } = placesFor(usePlaces(), text);
  const groups: Group[] = [
    { title: t`Vai a`, findings: [...(day ? [dayFinding(day, today)] : []), ...named] },
    {
      title: t`Clienti`,
      findings: clientFindings((hasWords && clients.data) || [], phone || name),
      isStale: areClientsLate,
    },
    {
      title: t`Appuntamenti da oggi`,
      findings: (hasName && visits.data?.items.map(visitFinding)) || [],
      more: moreVisits((visits.data?.total ?? 0) - MOST),
      isStale: areVisitsLate,
    },
    { title: t`Schermate e azioni`, findings: similar },
  ];
  const leading = groups.find(({ findings, isStale }) => isStale || findings.length > 0);
  // A screen is no stand-in for the client whom a failed search would have found.
  const isSure = leading && !leading.isStale && !(error && leading === groups.at(-1));
  return {
    groups: groups.filter(({ findings }) => findings.length > 0),
    best: isSure ? leading.findings[0] : undefined,
    isSearching: areClientsLate || areVisitsLate,
    error,
  };
}
