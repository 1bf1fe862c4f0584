import {
  Alert24Regular,
  ArrowUpload24Regular,
  CalendarAdd24Regular,
  type FluentIcon,
  PersonAdd24Regular,
  Print24Regular,
  QuestionCircle24Regular,
  TicketDiagonal24Regular,
  Warning24Regular,
  Wrench24Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import * as pages from '#domain/pages.ts';
import { type Section, useWorkspaceSections } from '#renderer/entities/workspace/sections.ts';
import { type Tools, useTools } from '#renderer/entities/workspace/tools.ts';
import { platform } from '#renderer/platform/index.ts';
import { withQuery } from '#renderer/ui/paths.ts';

export interface Place {
  to: string;
  Icon: FluentIcon;
  label: string;
  /** Other words that find it. */
  words?: string;
}

function sectionPlaces(sections: Section[], { packages, invoices }: Tools): Place[] {
  const words: Record<string, string> = {
    [pages.agenda]: t`agenda appuntamenti`,
    [pages.clients]: t`rubrica pazienti`,
    [pages.till]: t`incassi contanti`,
    [pages.services]: t`listino prezzi`,
    [pages.timeOff]: t`blocca orario chiusura`,
    [pages.tools]: `${packages ? '' : t`Pacchetti`} ${invoices ? '' : t`Fatture`}`,
    [pages.workspaceSecurity]: 'password',
  };
  return sections.flatMap(({ tabs, Icon, ...section }) =>
    (tabs ?? [section]).map(({ to, label }) => ({
      to,
      Icon,
      label,
      words: `${to === section.to ? section.label : ''} ${words[to] ?? ''}`,
    })),
  );
}

// prettier-ignore
const placesOf = (sections: Section[], tools: Tools): Place[] => [
  { to: withQuery(pages.agenda, { new: 1 }), Icon: CalendarAdd24Regular, label: t`Nuovo appuntamento`, words: t`prenota aggiungi` },
  { to: withQuery(pages.clients, { new: 1 }), Icon: PersonAdd24Regular, label: t`Nuovo cliente`, words: t`aggiungi paziente` },
  ...sectionPlaces(sections, tools),
  { to: pages.daySheet, Icon: Print24Regular, label: t`Stampa la giornata` },
  { to: pages.tillClosing, Icon: Print24Regular, label: t`Chiusura di cassa` },
  { to: pages.salesReport, Icon: Print24Regular, label: t`Report del mese` },
  ...(tools.packages ? [{ to: pages.packages, Icon: TicketDiagonal24Regular, label: t`Pacchetti` }] : []),
  { to: pages.importClients, Icon: ArrowUpload24Regular, label: t`Importa clienti` },
  { to: pages.workspaceNotifications, Icon: Alert24Regular, label: t`Notifiche` },
  { to: pages.assistance, Icon: QuestionCircle24Regular, label: t`Assistenza` },
  ...(platform.desktop ? [{ to: pages.conflicts, Icon: Warning24Regular, label: t`Da risolvere` }, { to: pages.diagnostics, Icon: Wrench24Regular, label: t`Diagnostica` }] : []),
];

/** The screens and actions that can be asked for by name, the most used first. */
export function usePlaces(): Place[] {
  const sections = useWorkspaceSections().flatMap((group) => group.sections);
  return placesOf(sections, useTools());
}
