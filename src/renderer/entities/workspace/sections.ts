import {
  CalendarCancel24Regular,
  CalendarLtr24Regular,
  Certificate24Regular,
  Clock24Regular,
  ContactCard24Regular,
  DataTrending24Regular,
  DocumentText24Regular,
  type FluentIcon,
  Payment24Regular,
  People24Regular,
  Phone24Regular,
  QrCode24Regular,
  Receipt24Regular,
  Share24Regular,
  ShieldLock24Regular,
  Star24Regular,
  Tag24Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';

export interface Section {
  to: string;
  Icon: FluentIcon;
  label: string;
  /** Paths outside `to` whose screens belong to this section. */
  also?: string;
  /** Other sections lie below this path. */
  exact?: boolean;
}

/** The professional's area, as the side navigation and the menu list it. */
// prettier-ignore
export const workspaceSections = (): { title: string; sections: Section[] }[] => [
  {
    title: t`Ogni giorno`,
    sections: [
      { to: '/professional/home', Icon: CalendarLtr24Regular, label: t`Calendario`, also: '/professional/reservations' },
      { to: '/professional/scan-qr', Icon: QrCode24Regular, label: t`Scansiona QR` },
      { to: '/professional/clients', Icon: People24Regular, label: t`Clienti` },
    ],
  },
  {
    title: t`La tua attività`,
    sections: [
      { to: '/professional/profile', Icon: DataTrending24Regular, label: t`Profilo`, exact: true },
      { to: '/professional/profile/sales', Icon: Receipt24Regular, label: t`Vendite` },
      { to: '/professional/payments', Icon: Payment24Regular, label: t`Pagamenti` },
      { to: '/professional/reviews', Icon: Star24Regular, label: t`Recensioni` },
      { to: '/professional/share', Icon: Share24Regular, label: t`Link e locandina` },
    ],
  },
  {
    title: t`Impostazioni`,
    sections: [
      { to: '/professional/services', Icon: Tag24Regular, label: t`Servizi` },
      { to: '/professional/schedulations', Icon: Clock24Regular, label: t`Orari` },
      { to: '/professional/time-off', Icon: CalendarCancel24Regular, label: t`Ferie e aperture` },
      { to: '/professional/profile/settings', Icon: ContactCard24Regular, label: t`Gestione profilo` },
      { to: '/professional/certifications', Icon: Certificate24Regular, label: t`Certificazioni` },
      { to: '/professional/profile/registry', Icon: DocumentText24Regular, label: t`Anagrafica` },
      { to: '/professional/devices', Icon: Phone24Regular, label: t`Telefoni associati` },
      { to: '/professional/security', Icon: ShieldLock24Regular, label: t`Sicurezza e accessi` },
    ],
  },
];
