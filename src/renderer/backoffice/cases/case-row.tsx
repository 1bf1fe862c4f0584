import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { QueuedCase } from '#contract/models/case.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { dotted, Item } from '#renderer/backoffice/parts/items.tsx';
import { Deadline } from '#renderer/backoffice/parts/time.tsx';
import { CasePill, caseTitle } from '#renderer/entities/case/labels.tsx';
import { formatDate } from '#renderer/ui/format.ts';

export function CaseRow({ of }: { of: QueuedCase }): ReactNode {
  const day = formatDate(of.createdAt);
  return (
    <Item
      to={pages.oneCase(of._id)}
      title={caseTitle(of.kind)}
      detail={dotted(of.customerName, of.professionalName, t`aperta il ${day}`)}
      aside={
        <>
          <CasePill of={of} />
          {of.deadline && <Deadline at={of.deadline} />}
        </>
      }
      amount={of.visit?.total}
    />
  );
}
