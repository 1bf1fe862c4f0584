import { Button, Popover, PopoverSurface, PopoverTrigger } from '@fluentui/react-components';
import { Checkmark20Regular, TaskListLtr20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { AgendaEntry } from '#contract/models/reservation.ts';
import { awaits, type CaseBrief } from '#domain/cases.ts';
import { type ChoreKind, choreOf } from '#domain/chores.ts';
import * as pages from '#domain/pages.ts';
import { dayOf } from '#domain/time.ts';
import { fullName } from '#domain/wording.ts';
import { useNow } from '#renderer/api/config.ts';
import { useAgendaAround } from '#renderer/entities/agenda/agenda-reads.ts';
import { useClashes } from '#renderer/entities/busy-calendar/reads.ts';
import { useOpenCases } from '#renderer/entities/case/case-list.tsx';
import { caseTitle } from '#renderer/entities/case/labels.tsx';
import { oldAddressCount, useAtOldAddress } from '#renderer/entities/reservation/old-address.tsx';
import { useMarkDone } from '#renderer/entities/till/how-paid.tsx';
import { ActionButton } from '#renderer/ui/buttons.tsx';
import { formatMoment, formatTime } from '#renderer/ui/format.ts';
import { Card } from '#renderer/ui/layout.tsx';
import styles from './agenda.module.css';

export interface Chore {
  kind: 'oldAddress' | 'clash' | ChoreKind;
  /** Of its reservation, or of its case. */
  id: string;
  name: string;
  /** The visit's start, or by when a case needs its answer. */
  at: string;
  to: string;
}

function caseChore({ _id, deadline }: CaseBrief, name: string): Chore {
  return { kind: 'answerCase', id: _id, name, at: deadline ?? '', to: pages.professionalCase(_id) };
}

function choresOf(entry: AgendaEntry, now: number): Chore[] {
  const { _id: id, from, buyer, cases = [] } = entry;
  const kind = choreOf(entry, now);
  const name = fullName(buyer);
  if (kind !== 'answerCase') return kind ? [{ kind, id, name, at: from, to: pages.reservation(id) }] : [];
  return cases.filter((each) => awaits('professional', each, now)).map((each) => caseChore(each, name));
}

// Silence in a case costs money. Then a customer who waits for an answer comes before the paperwork.
const RANK: Record<Chore['kind'], number> = {
  answerCase: 0,
  answer: 1,
  newOptions: 1,
  oldAddress: 1,
  clash: 1,
  validate: 2,
  markDone: 2,
};

/** What waits for the professional around today, whichever week is in view, and in that week too. */
export function useChores(inView: AgendaEntry[] = []): Chore[] {
  const now = useNow();
  const around = useAgendaAround(dayOf(now)).data?.entries ?? [];
  // The agenda knows its cases offline too, but not those of an old visit or of the profile.
  const cases = useOpenCases()
    .filter((each) => awaits('professional', each, now))
    .map((each) => caseChore(each, each.customerName || caseTitle(each.kind)));
  const all = [...cases, ...[...around, ...inView].flatMap((entry) => choresOf(entry, now))];
  const chores = [...new Map(all.map((chore) => [chore.id, chore])).values()];
  const atOldAddress = useAtOldAddress().data ?? [];
  if (atOldAddress[0]) {
    const { _id: id, from } = atOldAddress[0];
    chores.push({ kind: 'oldAddress', id, name: oldAddressCount(atOldAddress.length), at: from, to: pages.oldAddress });
  }
  for (const { _id: id, from, buyer } of useClashes().data ?? [])
    chores.push({ kind: 'clash', id, name: fullName(buyer), at: from, to: pages.reservation(id) });
  return chores.toSorted((a, b) => RANK[a.kind] - RANK[b.kind] || a.at.localeCompare(b.at));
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
