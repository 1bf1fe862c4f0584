import type { ComponentType, ReactNode } from 'react';
import type { ListedCase } from '#contract/models/case.ts';
import type { Side } from '#domain/cases.ts';
import { useWholeList } from '#renderer/api/whole-list.ts';
import { formatWhen } from '#renderer/ui/format.ts';
import { LinkList, LinkRow } from '#renderer/ui/link-list.tsx';
import { CasePill, caseTitle } from './labels.tsx';
import { casePath } from './paths.ts';

export const useOpenCases = (): ListedCase[] => useWholeList('GET /cases', { query: { status: 'open' } }).data ?? [];

/** The other side, and the visit if there is one. */
export function aboutOf({ customerName, professionalName, visit }: ListedCase, reader: Side): string {
  const name = reader === 'user' ? professionalName : customerName;
  return [name, visit && formatWhen(visit.from)].filter(Boolean).join(' · ');
}

interface Props {
  cases: ListedCase[];
  reader: Side;
  /** One more line for a row. */
  Note?: ComponentType<{ of: ListedCase }>;
}

export function CaseList({ cases, reader, Note }: Props): ReactNode {
  return (
    <LinkList>
      {cases.map((each) => (
        <LinkRow
          key={each._id}
          to={casePath(reader, each._id)}
          title={caseTitle(each.kind)}
          detail={
            <>
              {aboutOf(each, reader)} {Note && <Note of={each} />}
            </>
          }
          aside={<CasePill of={each} reader={reader} />}
        />
      ))}
    </LinkList>
  );
}
