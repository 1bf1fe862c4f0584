import { CalendarLtr20Regular } from '@fluentui/react-icons';
import { plural, t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import type { CaseFile } from '#contract/models/case.ts';
import * as pages from '#domain/backoffice-pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { dotted, Item, Items, None, Section, Tile } from '#renderer/backoffice/parts/items.tsx';
import { Person } from '#renderer/backoffice/parts/person.tsx';
import { Deadline } from '#renderer/backoffice/parts/time.tsx';
import { CasePill, caseTitle } from '#renderer/entities/case/labels.tsx';
import { CaseStatements } from '#renderer/entities/case/statements.tsx';
import { CaseSubject } from '#renderer/entities/case/story.tsx';
import { Timeline } from '#renderer/entities/case/timeline.tsx';
import { formatMoney, formatWhen } from '#renderer/ui/format.ts';
import { Row, Split, Stack } from '#renderer/ui/layout.tsx';
import { Notice, Pill } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Loaded } from '#renderer/ui/states.tsx';
import { Decision } from './decision.tsx';
import { DisputeAnswer } from './dispute-answer.tsx';

function Side({ name, part, of }: { name: string; part: string; of: CaseFile['customer'] }): ReactNode {
  const { userId, isSuspended, otherCases, lostCases } = of;
  const record = plural(otherCases, {
    0: 'nessun’altra segnalazione',
    one: 'un’altra segnalazione',
    other: 'altre # segnalazioni',
  });
  return (
    <Person
      of={{ _id: userId, name }}
      detail={dotted(part, record, lostCases > 0 && plural(lostCases, { one: '# persa', other: '# perse' }))}
      aside={isSuspended && <Pill tone="danger">{t`Sospeso`}</Pill>}
    />
  );
}

function Involved({ file }: { file: CaseFile }): ReactNode {
  const { visit, related } = file;
  const [when, refunded] = [visit ? formatWhen(visit.from) : '', formatMoney(visit?.refunded ?? 0)];
  return (
    <Items>
      <Side name={file.customerName || t`Un cliente`} part={t`Cliente`} of={file.customer} />
      <Side name={file.professionalName} part={t`Professionista`} of={file.professional} />
      {visit && (
        <Item
          to={pages.reservation(visit._id)}
          icon={
            <Tile>
              <CalendarLtr20Regular />
            </Tile>
          }
          title={t`Visita di ${when}`}
          detail={visit.refunded > 0 && t`Già rimborsati ${refunded}`}
          amount={visit.total}
        />
      )}
      {related.map((other) => (
        <Item
          key={other._id}
          to={pages.oneCase(other._id)}
          title={caseTitle(other.kind)}
          detail={t`È aperta sulla stessa visita`}
          aside={<CasePill of={other} />}
        />
      ))}
    </Items>
  );
}

function File({ file }: { file: CaseFile }): ReactNode {
  const { kind, deadline, visit, statements, timeline } = file;
  const lead = (
    <Row gap={2}>
      <CasePill of={file} />
      {deadline && <Deadline at={deadline} />}
      {deadline && <small>{formatWhen(deadline)}</small>}
    </Row>
  );
  return (
    <Page title={caseTitle(kind)} lead={lead} back={pages.queue} width="wide">
      <Split>
        <Stack gap={5}>
          <Involved file={file} />
          {visit?.wasDisturbed && (
            <Notice tone="warning" title={t`Il professionista aveva rimesso in discussione l’appuntamento`}>
              {t`Il cliente non era tenuto a presentarsi: va pagata solo una visita che si è svolta davvero.`}
            </Notice>
          )}
          <CaseSubject of={file} />
          <Section title={t`Che cosa dicono`}>
            {statements.length > 0 ? <CaseStatements of={file} /> : <None>{t`Nessuna delle parti ha scritto.`}</None>}
          </Section>
          {timeline.length > 0 && <Timeline events={timeline} />}
        </Stack>
        {kind === 'dispute' ? <DisputeAnswer file={file} /> : <Decision file={file} />}
      </Split>
    </Page>
  );
}

export function CasePage(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /backoffice/cases/:id', { params: { id } })} pageTitle={t`Segnalazione`}>
      {(file) => <File file={file} />}
    </Loaded>
  );
}
