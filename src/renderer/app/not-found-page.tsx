import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import * as pages from '#domain/pages.ts';
import { Backdrop } from '#renderer/ui/backdrop.tsx';
import { ButtonLink } from '#renderer/ui/buttons.tsx';

export function NotFoundPage(): ReactNode {
  return (
    <Backdrop title={t`Pagina non trovata`}>
      <p className="muted">{t`Forse l’indirizzo è incompleto, o la pagina non esiste più.`}</p>
      <ButtonLink to={pages.home} appearance="primary" size="large">{t`Torna alla home`}</ButtonLink>
    </Backdrop>
  );
}
