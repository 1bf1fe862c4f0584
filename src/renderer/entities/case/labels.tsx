import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { AWAITING, type CaseBrief, type CaseKind, type CaseStatus, type Side } from '#domain/cases.ts';
import { Pill } from '#renderer/ui/notice.tsx';

export function caseTitle(kind: CaseKind): string {
  const titles: Record<CaseKind, string> = {
    absence: t`Visita segnalata come non svolta`,
    noShow: t`Assenza contestata`,
    dispute: t`Contestazione della carta`,
    review: t`Recensione segnalata`,
    profile: t`Profilo segnalato`,
  };
  return titles[kind];
}

/** Whom a case waits for. Without a `reader` it speaks to the operator. */
export function CasePill({ of: { status }, reader }: { of: Pick<CaseBrief, 'status'>; reader?: Side }): ReactNode {
  if (status === (reader ? AWAITING[reader] : 'awaitingOperator')) {
    return <Pill tone="warning">{reader ? t`Tocca a te` : t`Da decidere`}</Pill>;
  }
  const labels: Record<CaseStatus, string> = {
    awaitingProfessional: t`Attende il professionista`,
    awaitingCustomer: t`Attende il cliente`,
    awaitingOperator: t`Decide Premura`,
    awaitingBank: t`Decide la banca`,
    closed: t`Chiusa`,
  };
  return <Pill tone={status === 'closed' ? 'neutral' : 'info'}>{labels[status]}</Pill>;
}
