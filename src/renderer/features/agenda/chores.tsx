import { Button, Popover, PopoverSurface, PopoverTrigger } from '@fluentui/react-components';
import { Checkmark20Regular, TaskListLtr20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { type FoundChore, listChores } from '#domain/chores.ts';
import * as pages from '#domain/pages.ts';
import { dayOf } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { useNow } from '#renderer/api/config.ts';
import { useAgendaAround } from '#renderer/entities/agenda/agenda-reads.ts';
import { useClashes } from '#renderer/entities/busy-calendar/reads.ts';
import { useOpenCases } from '#renderer/entities/case/case-list.tsx';
import { caseTitle } from '#renderer/entities/case/labels.tsx';
import { oldAddressCount, useAtOldAddress } from '#renderer/entities/reservation/old-address.tsx';
import { OfflineMark } from '#renderer/entities/sync/offline-mark.tsx';
import { WaitingMark } from '#renderer/entities/sync/waiting-mark.tsx';
import { useMarkDone } from '#renderer/entities/till/how-paid.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { formatMoment, formatTime } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import styles from './agenda.module.css';

export interface Chore extends Omit<FoundChore<never, never>, 'about'> {
  name: string;
  to: string;
}

/** What waits for the professional around today, whichever week is in view, and in that week too. */
export function useChores(inView: AgendaEntry[] = []): Chore[] {
  const now = useNow();
  const around = useAgendaAround(dayOf(now)).data?.entries ?? [];
  const cases = useOpenCases();
  const atOldAddress = useAtOldAddress().data ?? [];
  const clashes = useClashes().data ?? [];
  return listChores({ entries: [...around, ...inView], cases, atOldAddress, clashes }, now).map(
    ({ about, ...chore }) => {
      if (chore.kind === 'oldAddress')
        return { ...chore, name: oldAddressCount(atOldAddress.length), to: pages.oldAddress };
      const name = 'buyer' in about ? fullName(about.buyer) : about.customerName || caseTitle(about.kind);
      return {
        ...chore,
        name,
        to: (chore.kind === 'answerCase' ? pages.professionalCase : pages.reservation)(chore.id),
      };
    },
  );
}

function ChoreRow({ kind, id, name, at, to }: Chore): ReactNode {
  const markDone = useMarkDone(id);
  const labels = {
    oldAddress: t`Da sistemare`,
    clash: t`Hai un altro impegno`,
    newOptions: t`Servono altri orari`,
    answerCase: t`Segnalazione: rispondi`,
    answer: t`Chiede di spostare`,
    validate: t`Da convalidare`,
    markDone: t`Da segnare come svolto`,
  };

  const when = `${formatMoment(at, { weekday: 'short', day: 'numeric', month: 'short' })}, ${formatTime(at)}`;
  return (
    <li>
      <Link to={to}>
        <small className={styles.chore} data-kind={kind}>
          {labels[kind]}
        </small>
        <strong>{name}</strong>
        <small className="muted">{kind === 'answerCase' ? t`entro ${when}` : when}</small>
        <WaitingMark id={id} />
        <OfflineMark to={to} />
      </Link>
      {kind === 'markDone' && (
        <ActionButton
          appearance="secondary"
          icon={<Checkmark20Regular />}
          aria-label={t`Segna come svolto: ${name}, ${when}`}
          busy={markDone.isPending}
          onClick={({ currentTarget }) => {
            // The row is about to go, and would take the keyboard's focus with it.
            currentTarget.closest('ul')?.focus();
            markDone.start();
          }}
        />
      )}
      {markDone.dialog}
    </li>
  );
}

function ChoreList({ chores }: { chores: Chore[] }): ReactNode {
  return (
    <ul className={styles.choreList} tabIndex={-1}>
      {chores.map((chore) => (
        <ChoreRow key={chore.kind + chore.id} {...chore} />
      ))}
    </ul>
  );
}

export function ChoresCard({ chores }: { chores: Chore[] }): ReactNode {
  return (
    chores.length > 0 && (
      <Card as="section" gap={2} className={styles.chores}>
        <h2 className="plain">{t`Da fare`}</h2>
        <ChoreList chores={chores} />
      </Card>
    )
  );
}

/** In the toolbar, where the screen has no room for the card beside the grid. */
export function ChoresButton({ chores }: { chores: Chore[] }): ReactNode {
  const count = chores.length;
  return (
    count > 0 && (
      <Popover trapFocus positioning="below">
        <PopoverTrigger>
          <Button className={styles.choresButton} icon={<TaskListLtr20Regular />} aria-label={t`Da fare: ${count}`}>
            {count}
          </Button>
        </PopoverTrigger>
        <PopoverSurface className={styles.picker} aria-label={t`Da fare`}>
          <h2 className="plain">{t`Da fare`}</h2>
          <ChoreList chores={chores} />
        </PopoverSurface>
      </Popover>
    )
  );
}
