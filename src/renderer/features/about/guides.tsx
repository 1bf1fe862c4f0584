import {
  ArrowSwap24Regular,
  ArrowUndo24Regular,
  CalendarEdit24Regular,
  ClockAlarm24Regular,
  DocumentTable24Regular,
  Money24Regular,
  ShieldCheckmark24Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import { LATE_REFUND_PERCENT } from '#domain/cancellation.ts';
import { FREE_CANCELLATION_HOURS, HOLD_MINUTES } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { guarantee, guaranteeTitle } from '#renderer/entities/site/guarantee.ts';
import type { Step } from '#renderer/ui/steps.tsx';
import type { Point } from './points.tsx';

interface Guide {
  heading: string;
  steps: Step[];
  points: Point[];
  action: { to: string; label: string };
}

export const customerGuide = (): Guide => ({
  heading: t`Dalla ricerca alla visita`,
  steps: [
    {
      title: t`Cerca vicino a te`,
      text: t`Scrivi il tuo indirizzo e che cosa ti serve. Vedi chi riceve in studio e chi viene a casa, con prezzi e recensioni.`,
    },
    {
      title: t`Scegli giorno e ora`,
      text: t`Gli orari sono quelli veri dell’agenda. Il tuo resta bloccato per ${HOLD_MINUTES} minuti mentre paghi.`,
    },
    {
      title: t`Paga con carta`,
      text: t`La conferma è immediata, e ti arriva per email con il QR code e l’evento per il calendario. Se sei già suo cliente, il professionista può lasciarti pagare alla visita.`,
    },
    {
      title: t`Mostra il QR code`,
      text: t`Mostralo solo alla visita: conferma che si è svolta e sblocca il pagamento al professionista. Poi puoi lasciare la tua recensione.`,
    },
  ],
  points: [
    [<ShieldCheckmark24Regular key="icon" />, guaranteeTitle(), guarantee()],
    [
      <ArrowUndo24Regular key="icon" />,
      t`Se devi annullare`,
      t`Con più di ${FREE_CANCELLATION_HOURS} ore di anticipo ti rimborsiamo tutto. Dopo, e fino all’inizio, il ${LATE_REFUND_PERCENT}%.`,
    ],
    [
      <ArrowSwap24Regular key="icon" />,
      t`Se serve un’altra data`,
      t`Chiedi uno spostamento e scegli tra tre orari. Se l’imprevisto è del professionista, scegli un nuovo orario o di riavere tutto.`,
    ],

    [
      <ClockAlarm24Regular key="icon" />,
      t`Se il giorno è pieno`,
      t`Mettiti in lista d’attesa: ti avvisiamo quando si libera un posto.`,
    ],
  ],
  action: { to: pages.home, label: t`Cerca un professionista` },
});

export const professionalGuide = (): Guide => ({
  heading: t`Dall’iscrizione al primo cliente`,
  steps: [
    {
      title: t`Presentati`,
      text: t`Racconta che cosa fai, aggiungi foto e certificazioni, e indica se ricevi in studio o vai a domicilio.`,
    },
    { title: t`Imposta orari e servizi`, text: t`Decidi tu prezzi, durate e pause tra un cliente e l’altro.` },
    {
      title: t`Attiva i pagamenti`,
      text: t`Colleghi il tuo conto tramite Stripe. Da quel momento compari nelle ricerche.`,
    },
    {
      title: t`Ricevi e convalida`,
      text: t`Se il cliente ha pagato online, alla visita inquadri il suo QR code e ti inviamo la tua parte. Se paga in studio, lo segni in cassa.`,
    },
  ],
  points: [
    [
      <Money24Regular key="icon" />,
      t`Nessun canone`,
      t`Paghi una commissione solo sulle prenotazioni pagate online, e la vedi prima di pubblicare il servizio.`,
    ],
    [
      <CalendarEdit24Regular key="icon" />,
      t`Un’agenda sola`,
      t`Segni anche chi prenota al telefono, senza commissione. Quell’ora non viene più offerta online.`,
    ],
    [
      <ShieldCheckmark24Regular key="icon" />,
      t`Il tuo tempo è tutelato`,
      t`Chi ha pagato online e annulla tardi riceve solo il ${LATE_REFUND_PERCENT}%. Chi non si presenta non viene rimborsato; se lo contesta, sentiamo anche te.`,
    ],
    [
      <DocumentTable24Regular key="icon" />,
      t`Conti già pronti`,
      t`Incassi, commissioni e rimborsi di ogni mese, in un file per il commercialista.`,
    ],
  ],
  action: { to: pages.registerProfessional, label: t`Iscriviti come professionista` },
});
