import { Button } from '@fluentui/react-components';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Choice, Conflict, Deed } from '#contract/desktop/conflicts.ts';
import { formatPhone, whatsAppLink } from '#domain/phone.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { Row } from '#renderer/ui/layout.tsx';
import { Notice } from '#renderer/ui/notice.tsx';

/** The client was told `from`, and it is now `to`, or nothing. */
interface NewTime {
  from: number;
  to: number | null;
}

export interface Reminder {
  deed: Deed;
  times: NewTime[];
}

function newTimesOf({ deed, clashes, theirs }: Conflict, choice: Choice): NewTime[] {
  const { route, from } = deed;
  if (choice.kind === 'placeDates')
    return clashes.map((clash, index) => ({ from: clash.from, to: choice.starts[index] ?? null }));
  if (!from) return [];
  if (choice.kind === 'place') return [{ from, to: choice.from }];
  if (choice.kind !== 'discard') return [];
  if (route === 'POST /reservations/direct') return [{ from, to: null }];
  const stays = theirs.state === 'cancelled' ? null : (theirs.from ?? from);
  return route === 'PUT /reservations/:id/dates' ? [{ from, to: stays }] : [];
}

/** Undefined if there is nothing that the client needs to know. */
export function reminderOf(conflict: Conflict, choice: Choice, now: number): Reminder | undefined {
  const isAhead = ({ from, to }: NewTime): boolean => Math.max(from, to ?? 0) > now || (conflict.deed.dates ?? 1) > 1;
  const hasHappened = ({ from }: NewTime): boolean =>
    conflict.clashes.some((clash) => clash.from === from && clash.hasHappened);
  const times = newTimesOf(conflict, choice).filter(
    (time) => time.from !== time.to && isAhead(time) && !hasHappened(time),
  );
  return times.length > 0 ? { deed: conflict.deed, times } : undefined;
}

function timeLine(time: NewTime): string {
  const from = formatWhen(time.from);
  const to = time.to && formatWhen(time.to);
  return to ? t`L’appuntamento è ${to}, non ${from}.` : t`L’appuntamento di ${from} non è in agenda.`;
}

export function ReminderNotice({
  reminder: { deed, times },
  onDone,
}: {
  reminder: Reminder;
  onDone: () => void;
}): ReactNode {
  const { who: name, phone } = deed;
  return (
    <Notice
      title={name ? t`Ricordati di avvisare ${name}` : t`Ricordati di avvisare il cliente.`}
      action={<Button onClick={onDone}>{t`Fatto`}</Button>}
    >
      {times.map((time) => (
        <p key={time.from}>{timeLine(time)}</p>
      ))}
      {phone && (
        <Row>
          <a href={`tel:${phone}`}>{formatPhone(phone)}</a>
          <a href={whatsAppLink(phone)} target="_blank" rel="noreferrer">{t`Scrivi su WhatsApp`}</a>
        </Row>
      )}
    </Notice>
  );
}
