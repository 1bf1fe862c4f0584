import { Button, Popover, PopoverSurface, PopoverTrigger } from '@fluentui/react-components';
import { Checkmark20Regular, TaskListLtr20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { type ChoreKind, choreOf } from '#domain/chores.ts';
import * as pages from '#domain/pages.ts';
import { dayOf } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { useNow } from '#renderer/api/config.ts';
import { useAgendaAround } from '#renderer/entities/agenda/agenda-reads.ts';
import { useMarkDone } from '#renderer/entities/direct-booking/use-mark-done.ts';
import { oldAddressCount, useAtOldAddress } from '#renderer/entities/reservation/old-address.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { formatMoment, formatTime } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import styles from './agenda.module.css';

export interface Chore {
  entry: AgendaEntry;
  kind: 'oldAddress' | ChoreKind;
  /** One row stands for all the bookings at an old address. */
  count?: number;
}

/** What waits for the professional around today, whichever week is in view, and in that week too. */
export function useChores(inView: AgendaEntry[] = []): Chore[] {
  const now = useNow();
  const around = useAgendaAround(dayOf(now)).data?.entries ?? [];
  const entries = new Map([...around, ...inView].map((entry) => [entry._id, entry]));
  const atOldAddress = useAtOldAddress().data ?? [];
  const chores = [...entries.values()].flatMap((entry): Chore | [] => {
    const kind = choreOf(entry, now);
    return kind ? { entry, kind } : [];
  });
  if (atOldAddress[0]) chores.push({ entry: atOldAddress[0], kind: 'oldAddress', count: atOldAddress.length });
  // A customer who waits for an answer comes before the paperwork.
  const rank = ({ kind }: Chore): number => Number(kind === 'validate' || kind === 'markDone');
  return chores.toSorted((a, b) => rank(a) - rank(b) || a.entry.from.localeCompare(b.entry.from));
}

function ChoreRow({ entry, kind, count }: Chore): ReactNode {
  const markDone = useMarkDone(entry._id);
  const labels = {
    oldAddress: t`Da sistemare`,
    newOptions: t`Servono altri orari`,
    answerCase: t`Segnalazione: rispondi`,
    answer: t`Chiede di spostare`,
    validate: t`Da convalidare`,
    markDone: t`Da segnare come svolto`,
  };
  const name = count ? oldAddressCount(count) : fullName(entry.buyer);
  const when = `${formatMoment(entry.from, { weekday: 'short', day: 'numeric', month: 'short' })}, ${formatTime(entry.from)}`;
  return (
    <li>
      <Link to={count ? pages.oldAddress : pages.reservation(entry._id)}>
        <small className={styles.chore} data-kind={kind}>
          {labels[kind]}
        </small>
        <strong>{name}</strong>
        <small className="muted">{when}</small>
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
            markDone.mutate();
          }}
        />
      )}
    </li>
  );
}

function ChoreList({ chores }: { chores: Chore[] }): ReactNode {
  return (
    <ul className={styles.choreList} tabIndex={-1}>
      {chores.map((chore) => (
        <ChoreRow key={chore.kind + chore.entry._id} {...chore} />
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
