import {
  AppsAddIn24Regular,
  CalendarLtr24Regular,
  Chat24Regular,
  Clock24Regular,
  ContactCard24Regular,
  DataTrending24Regular,
  DocumentText24Regular,
  type FluentIcon,
  Money24Regular,
  Payment24Regular,
  People24Regular,
  QrCode24Regular,
  Receipt24Regular,
  Share24Regular,
  ShieldLock24Regular,
  Star24Regular,
  Tag24Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import * as pages from '#domain/pages.ts';
import { useIsOffline } from '#renderer/api/desktop-status.ts';
import { type Tools, useTools } from './tools.ts';

const RESERVATION_PAGES = [
  pages.reservation(':id'),
  pages.cancelReservation(':id'),
  pages.changeReservation(':id'),
  pages.professionalCase(':id'),
];

export interface Section {
  to: string;
  Icon: FluentIcon;
  label: string;
  /** Routes outside `to` whose screens belong to this section. */
  also?: string[];
  /** Its screens, if it has several. */
  tabs?: { to: string; label: string }[];
  /** Other sections lie below this path. */
  exact?: boolean;
  /** The professional has no use for it, so it is not listed. */
  isHidden?: boolean;
}

interface Group {
  title: string;
  sections: Section[];
}

// prettier-ignore
const groupsOf = ({ packages, invoices }: Tools, isOffline: boolean): Group[] => [
  {
    title: t`Ogni giorno`,
    sections: [
      { to: pages.agenda, Icon: CalendarLtr24Regular, label: t`Calendario`, also: RESERVATION_PAGES },
      { to: pages.till, Icon: Money24Regular, label: t`Cassa` },
      { to: pages.clients, Icon: People24Regular, label: t`Clienti` },
      { to: pages.reminders, Icon: Chat24Regular, label: t`Ricorda domani` },
      { to: pages.scan, Icon: QrCode24Regular, label: t`Scansiona QR` },
    ],
  },
  {
    title: t`La tua attività`,
    sections: [
      { to: pages.business, Icon: DataTrending24Regular, label: t`Profilo`, exact: true },
      { to: pages.sales, Icon: Receipt24Regular, label: t`Vendite` },
      { to: pages.invoices, Icon: DocumentText24Regular, label: t`Fatture`, isHidden: !invoices },
      { to: pages.payments, Icon: Payment24Regular, label: t`Pagamenti` },
      { to: pages.reviews, Icon: Star24Regular, label: t`Recensioni` },
      { to: pages.share, Icon: Share24Regular, label: t`Link e locandina` },
      { to: pages.tools, Icon: AppsAddIn24Regular, label: t`Altri strumenti`, isHidden: packages !== false && invoices !== false,
        also: invoices ? [] : [`${pages.invoices}/*`] },
    ],
  },
  {
    title: t`Impostazioni`,
    sections: [
      { to: pages.services, Icon: Tag24Regular, label: t`Servizi` },
      { to: isOffline ? pages.timeOff : pages.schedule, Icon: Clock24Regular, label: t`Orari e ferie`, tabs: [
        { to: pages.schedule, label: t`Orari` },
        { to: pages.timeOff, label: t`Ferie e aperture` },
        { to: pages.busyCalendars, label: t`Altri calendari` },
      ] },
      { to: pages.publicProfile, Icon: ContactCard24Regular, label: t`Gestione profilo`, also: [pages.registration], tabs: [
        { to: pages.publicProfile, label: t`Profilo pubblico` },
        { to: pages.certifications, label: t`Certificazioni` },
        { to: pages.registry, label: t`Anagrafica` },
      ] },
      { to: pages.workspaceSecurity, Icon: ShieldLock24Regular, label: t`Sicurezza e accessi`, tabs: [
        { to: pages.workspaceSecurity, label: t`Accessi` },
        { to: pages.devices, label: t`Telefoni associati` },
      ] },
    ],
  },
];

/** Listed or not. */
export const allSections = (): Section[] =>
  groupsOf({ packages: true, invoices: true }, false).flatMap(({ sections }) => sections);

/** The professional's area, as the side navigation and the menu list it. Offline, a section opens on its tab that works. */
export function useWorkspaceSections(): Group[] {
  const groups = groupsOf(useTools(), useIsOffline());
  return groups.map(({ title, sections }) => ({ title, sections: sections.filter(({ isHidden }) => !isHidden) }));
}
