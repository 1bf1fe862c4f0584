import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Reservation } from '#contract/models/reservation.ts';
import { PAGE_SIZE } from '#domain/limits.ts';
import * as pages from '#domain/pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { formatMoney } from '#renderer/ui/format.ts';
import { Notice } from '#renderer/ui/notice.tsx';

/** What the client owes besides this appointment, for when they are in the room again. */
export function OtherDebts({ reservation: { _id, clientId, state, till } }: { reservation: Reservation }): ReactNode {
  const query = { clientId: clientId ?? '', limit: PAGE_SIZE.max };
  const { data } = useApi('GET /bills', { query }, { enabled: clientId !== null });
  if (!data || !clientId) return null;
  // The answer's own figure cannot be older than its total. Past its first page, the appointment knows it too.
  const unlisted = data.count > data.bills.length && state === 'performed' ? till : undefined;
  const rest = data.owed - Math.max(0, (data.bills.find((bill) => bill._id === _id) ?? unlisted)?.owed ?? 0);
  if (rest <= 0) return null;
  const owed = formatMoney(rest);
  return (
    <Notice
      title={t`Ti deve ${owed}`}
      action={<ButtonLink to={pages.client(clientId)}>{t`Apri la scheda`}</ButtonLink>}
    >
      {t`Oltre a questo appuntamento.`}
    </Notice>
  );
}
