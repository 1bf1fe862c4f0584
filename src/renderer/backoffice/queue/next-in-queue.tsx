import { ArrowRight20Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/backoffice-pages.ts';
import { useApi } from '#renderer/api/queries.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { pathOf, titleOf } from './queue-item.ts';

/** From one thing to the next, without going back to the list. */
export function NextInQueue({ after }: { after: string }): ReactNode {
  const next = useApi('GET /backoffice/queue', { query: { limit: 2 } }).data?.find(({ _id }) => _id !== after);
  const title = next && titleOf(next);
  return (
    <ButtonLink
      to={next ? pathOf(next) : pages.queue}
      appearance="primary"
      icon={<ArrowRight20Regular />}
      iconPosition="after"
    >
      {title ? t`Avanti: ${title}` : t`Torna alle cose da fare`}
    </ButtonLink>
  );
}
