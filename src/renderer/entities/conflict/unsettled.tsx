import { Warning28Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import * as pages from '#domain/pages.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Notice } from '#renderer/ui/notice.tsx';
import { Page } from '#renderer/ui/page.tsx';
import { Empty, Loaded } from '#renderer/ui/states.tsx';
import { lineOf } from './deed-words.ts';
import { type Place, useUnsettled } from './use-unsettled.ts';

/** So that what is missing here is neither forgotten nor entered twice. */
export function UnsettledNotice({ place }: { place: Place }): ReactNode {
  const deeds = useUnsettled(place);
  return (
    deeds.length > 0 && (
      <Notice tone="warning" title={t`Qui manca ciò che è ancora da risolvere`}>
        {deeds.map((deed) => (
          <p key={deed.key}>
            <Link to={pages.conflicts}>{lineOf(deed)}</Link>
          </p>
        ))}
      </Notice>
    )
  );
}

type LoadedProps<Data> = ComponentProps<typeof Loaded<Data>>;

/** As `Loaded`, for a record that may be nowhere but in a conflict. */
export function LoadedRecord<Data>({ id, ...loaded }: LoadedProps<Data> & { id: string }): ReactNode {
  const [deed] = useUnsettled(['ids', id]);
  if (!deed || !loaded.query.isError) return <Loaded {...loaded} />;
  const state = (
    <Empty
      title={t`C’è una modifica da risolvere`}
      icon={<Warning28Regular />}
      action={<ButtonLink to={pages.conflicts} appearance="primary">{t`Risolvi`}</ButtonLink>}
    >
      {lineOf(deed)}. {t`Non è arrivata su Premura, ma è al sicuro su questo computer.`}
    </Empty>
  );
  return loaded.pageTitle ? <Page title={loaded.pageTitle}>{state}</Page> : state;
}
