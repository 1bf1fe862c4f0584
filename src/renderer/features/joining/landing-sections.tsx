import {
  CalendarCheckmark24Regular,
  DocumentTable24Regular,
  Location24Regular,
  Money24Regular,
  Payment24Regular,
  People24Regular,
  ShieldCheckmark24Regular,
  TicketDiagonal24Regular,
  VehicleCar24Regular,
} from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { FREE_CANCELLATION_HOURS } from '#domain/limits.ts';
import { Grid, Stack } from '#renderer/ui/layout.tsx';
import { Pill } from '#renderer/ui/notice.tsx';
import styles from './landing.module.css';

/** A drawing of the agenda. */
export function SampleDay(): ReactNode {
  const visits = [
    { time: '09:00', service: t`Prima visita`, where: t`In studio`, state: <Pill tone="success">{t`Svolto`}</Pill> },
    { time: '10:30', service: t`Massaggio sportivo`, where: t`In studio`, state: <Pill tone="info">{t`Pagato`}</Pill> },
    { time: '12:00', service: t`Riabilitazione`, where: t`A domicilio`, state: <Pill tone="accent">{t`Nuovo`}</Pill> },
  ];
  return (
    <div className={styles.sample} aria-hidden>
      {visits.map(({ time, service, where, state }) => (
        <div key={time}>
          <b>{time}</b>
          <span>
            <strong>{service}</strong>
            <small className="muted">{where}</small>
          </span>
          {state}
        </div>
      ))}
    </div>
  );
}

export function Benefits(): ReactNode {
  const benefits = [
    {
      Icon: Location24Regular,
      title: t`Ti trova chi abita vicino`,
      text: t`Compari per specialità e distanza, con le tue recensioni e il primo orario libero.`,
    },
    {
      Icon: Payment24Regular,
      title: t`Online o in studio`,
      text: t`Chi ti trova su Premura paga con carta quando prenota, e ricevi la tua parte appena convalidi la visita. Ai tuoi clienti puoi lasciar pagare in studio.`,
    },
    {
      Icon: ShieldCheckmark24Regular,
      title: t`Il tuo tempo è protetto`,
      text: t`Chi ha pagato online e annulla nelle ultime ${FREE_CANCELLATION_HOURS} ore paga gran parte della visita. Se non si presenta, la paga tutta.`,
    },
    {
      Icon: CalendarCheckmark24Regular,
      title: t`Un’agenda sola, per tutti`,
      text: t`Segna anche chi ti telefona, senza commissioni. Nessun orario viene venduto due volte.`,
    },
    {
      Icon: VehicleCar24Regular,
      title: t`A domicilio senza correre`,
      text: t`Tra una visita e l’altra lasciamo libero il tempo del tragitto: a piedi, in bici o in auto.`,
    },
    {
      Icon: People24Regular,
      title: t`I tuoi clienti restano tuoi`,
      text: t`Prenotano dal tuo link o dalla locandina. Se pagano in studio, non c’è commissione.`,
    },
    {
      Icon: Money24Regular,
      title: t`La cassa di ogni giorno`,
      text: t`Contanti, POS e bonifici: a fine giornata sai quanto hai incassato e chi deve ancora pagare.`,
    },
    {
      Icon: TicketDiagonal24Regular,
      title: t`Pacchetti di sedute`,
      text: t`Vendi un ciclo, fissi le date in una volta e le sedute si scalano da sole.`,
    },
    {
      Icon: DocumentTable24Regular,
      title: t`I conti già pronti`,
      text: t`Incassi e commissioni del mese in un colpo d’occhio, e in un file per il commercialista.`,
    },
  ];
  return (
    <Stack as="section" gap={5}>
      <h2>{t`Meno telefonate, più tempo per il tuo lavoro`}</h2>
      <Grid as="ul" gap={6} className={styles.points}>
        {benefits.map(({ Icon, title, text }) => (
          <li key={title}>
            <span>
              <Icon />
            </span>
            <h3>{title}</h3>
            <p className="muted">{text}</p>
          </li>
        ))}
      </Grid>
    </Stack>
  );
}

export function Steps(): ReactNode {
  const steps = [
    { title: t`Presentati`, text: t`Chi sei, che cosa fai e dove lavori. Basta il codice fiscale, o la partita IVA.` },
    { title: t`Decidi orari e prezzi`, text: t`Li cambi quando vuoi: le prenotazioni già prese non si toccano.` },
    { title: t`Collega il conto`, text: t`Appena Stripe conferma i tuoi dati, i clienti possono prenotare.` },
  ];
  return (
    <Stack as="section" gap={5} className={styles.steps}>
      <h2>{t`Si comincia in tre passi`}</h2>
      <Grid as="ol" gap={5} className={styles.points}>
        {steps.map(({ title, text }, index) => (
          <li key={title}>
            <span aria-hidden>{index + 1}</span>
            <h3>{title}</h3>
            <p className="muted">{text}</p>
          </li>
        ))}
      </Grid>
    </Stack>
  );
}
