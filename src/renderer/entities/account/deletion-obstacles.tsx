import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { Obstacle } from '#contract/models/case.ts';
import type { Reservation } from '#contract/models/reservation.ts';
import type { Side } from '#domain/cases.ts';
import * as pages from '#domain/pages.ts';
import { fullName } from '#domain/wording.ts';
import { useUser } from '#renderer/api/session.ts';
import { caseTitle } from '#renderer/entities/case/labels.tsx';
import { casePath, sideOf, visitPath } from '#renderer/entities/case/paths.ts';
import { formatDay, formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { withQuery } from '#renderer/ui/paths.ts';

function CommitmentRow({ reservation, reader }: { reservation: Reservation; reader: Side }): ReactNode {
  const { _id, from, refund, total, professional, buyer, materializedService } = reservation;
  const isRefunding = refund && refund.status !== 'Succeeded';
  return (
    <LinkRow
      to={visitPath(reader, _id)}
      title={materializedService.name}
      detail={`${fullName(reader === 'user' ? professional : buyer)} · ${formatWhen(from)}`}
      aside={isRefunding ? <Pill tone="warning">{t`Rimborso in corso`}</Pill> : <Pill>{formatMoney(total)}</Pill>}
    />
  );
}

function ObstacleRow({ obstacle, reader }: { obstacle: Obstacle; reader: Side }): ReactNode {
  const { kind, case: open, amount, until } = obstacle;
  if (open) {
    return <LinkRow to={casePath(reader, open._id)} title={caseTitle(open.kind)} detail={t`Aspetta che sia chiusa.`} />;
  }
  const day = until && formatDay(until);
  const rows = {
    heldMoney: { to: pages.payments, title: t`Incassi in attesa` },
    debt: { to: withQuery(pages.payments, { list: 'debt' }), title: t`Debito da restituire` },
    reportableVisit: {
      to: pages.agenda,
      title: t`Visite che si possono ancora segnalare`,
    },
  };
  return (
    kind !== 'case' && (
      <LinkRow
        {...rows[kind]}
        detail={
          day
            ? t`Fino a ${day}.`
            : kind === 'debt' && t`Lo tratteniamo dai prossimi invii. Per saldarlo prima, scrivi all’assistenza.`
        }
        aside={amount !== null && <Pill>{formatMoney(amount)}</Pill>}
      />
    )
  );
}

export function DeletionObstacles({
  reservations,
  obstacles,
}: {
  reservations: Reservation[];
  obstacles: Obstacle[];
}): ReactNode {
  const reader = sideOf(useUser());
  return (
    <>
      <Notice tone="warning" title={t`Non puoi ancora eliminare il profilo`}>
        {reservations.length > 0
          ? t`Prima concludi o annulla gli appuntamenti prenotati online, e aspetta che i rimborsi vadano a buon fine.`
          : t`Prima va chiuso quello che trovi qui sotto.`}
      </Notice>
      <LinkList>
        {obstacles.map((obstacle) => (
          <ObstacleRow key={obstacle.case?._id ?? obstacle.kind} obstacle={obstacle} reader={reader} />
        ))}
        {reservations.map((reservation) => (
          <CommitmentRow key={reservation._id} reservation={reservation} reader={reader} />
        ))}
      </LinkList>
    </>
  );
}
