import { Clock24Regular } from '@fluentui/react-icons';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { ButtonLink } from '#renderer/ui/buttons.tsx';
import { Empty } from '#renderer/ui/states.tsx';

export function HoursFirst(): ReactNode {
  return (
    <Empty
      icon={<Clock24Regular />}
      title={t`Prima servono i tuoi orari`}
      action={<ButtonLink to={pages.schedule} appearance="primary">{t`Completa gli orari dell’agenda`}</ButtonLink>}
    >{t`Per aggiungere un servizio devi ricevere almeno un giorno alla settimana.`}</Empty>
  );
}
