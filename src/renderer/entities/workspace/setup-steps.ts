import { t } from '@lingui/core/macro';
import type { ProfessionalData } from '#contract/models/account.ts';
import * as pages from '#domain/pages.ts';
import { modesOf, type Venue } from '#domain/venue.ts';
import { currentLocale } from '#renderer/api/stored.ts';

export interface SetupStep {
  name: keyof ProfessionalData['checklist'] | 'register';
  to: string;
  title: string;
  detail: string;
  isDone: boolean;
  /** They have done their part. */
  isWaiting?: boolean;
}

/** With no shop and a range of 0 km, no search can reach them. */
const isOutOfReach = (venue: Venue): boolean => modesOf(venue).length === 0;

function registerSteps({ registerCheck: check }: ProfessionalData): SetupStep[] {
  if (!check?.requiredBy) return [];
  const { status } = check;
  const isWaiting = status === 'pending';
  const toDo = status === 'missing' ? t`Ordine e numero, che verifichiamo noi` : t`Non verificata: leggi il motivo`;
  return [
    {
      name: 'register',
      to: pages.registration,
      title: t`Indica l’iscrizione all’albo`,
      detail: isWaiting ? t`In verifica: ti avvisiamo noi` : toDo,
      isDone: status === 'approved',
      isWaiting,
    },
  ];
}

export function setupSteps(me: ProfessionalData): SetupStep[] {
  const { checklist } = me;
  return [
    {
      name: 'profile',
      to: pages.publicProfile,
      title: t`Completa il profilo`,
      detail: t`Una descrizione e almeno una specialità`,
      isDone: checklist.profile && !isOutOfReach(me),
    },
    ...registerSteps(me),
    {
      name: 'hours',
      to: pages.schedule,
      title: t`Imposta gli orari`,
      detail: t`I giorni e le ore in cui ricevi`,
      isDone: checklist.hours,
    },
    {
      name: 'service',
      to: pages.newService,
      title: t`Aggiungi il primo servizio`,
      detail: t`Che cosa offri, con durata e prezzo`,
      isDone: checklist.service,
    },
    {
      name: 'payments',
      to: pages.payments,
      title: t`Attiva i pagamenti`,
      detail: t`Il conto su cui ricevi gli incassi`,
      isDone: checklist.payments,
    },
  ];
}

/** Why customers cannot find the professional, or null when they can. */
export function whyHidden(me: ProfessionalData): string | null {
  const causes = [
    isOutOfReach(me) && t`non ricevi in studio e il tuo raggio è di 0 km`,
    !me.checklist.hours && t`non hai impostato gli orari`,
    !me.checklist.service && t`non offri ancora un servizio`,
    me.checklist.service &&
      me.fromPrice === null &&
      !isOutOfReach(me) &&
      t`nessun servizio è prenotabile online dove lavori`,
    !me.checklist.payments && t`i pagamenti non sono attivi`,
    me.registerCheck?.hidesProfile === true && t`la tua iscrizione all’albo non è verificata`,
  ].filter((cause) => cause !== false);
  const reasons = new Intl.ListFormat(currentLocale()).format(causes);
  return causes.length > 0 ? t`Non compari nelle ricerche perché ${reasons}.` : null;
}
