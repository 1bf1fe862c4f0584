import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import type { ProfessionalData } from '#contract/models/account.ts';
import { detailsOf, type Identity, vouchesFor } from '#domain/register/check.ts';
import type { Registration } from '#domain/register/orders.ts';
import { checkRequiredBy } from '#domain/register/titles.ts';
import { useApi } from '#renderer/api/queries.ts';
import { Notice } from '#renderer/ui/notice.tsx';

type Trade = Pick<Identity, 'categoryId' | 'profession'>;

function useRequiredBy(trade: Trade): ReturnType<typeof checkRequiredBy> {
  const categories = useApi('GET /categories').data ?? [];
  const regulated = categories.flatMap(({ _id: id, icon, isRegulated }) => (isRegulated ? { id, icon } : []));
  return checkRequiredBy(trade, regulated);
}

/** At sign-up: a check will be asked for. */
export function CheckAhead({ trade }: { trade: Trade }): ReactNode {
  if (!useRequiredBy(trade)) return null;
  return (
    <Notice>{t`È una professione sanitaria: dopo la registrazione ti chiediamo ordine e numero d’iscrizione all’albo, e li verifichiamo prima di mostrarti ai clienti.`}</Notice>
  );
}

interface CheckWarningProps {
  me: ProfessionalData;
  /** As the form holds them. */
  edits?: Partial<Identity>;
  given?: Registration;
}

/** Says, before an edit is saved, that it costs the badge or the place in search. */
export function CheckWarning({ me, edits, given }: CheckWarningProps): ReactNode {
  const edited = { ...me, ...edits };
  const isRequired = useRequiredBy(edited) !== null;
  const { registration: approved, registerCheck: check } = me;
  const losesBadge = approved && !vouchesFor(detailsOf(me, approved), detailsOf(edited, given ?? approved));
  const losesDays = check?.listedUntil && edited.categoryId !== me.categoryId;
  const becomesRequired = !approved && !check?.requiredBy;

  if (isRequired && (losesBadge || losesDays || becomesRequired)) {
    return (
      <Notice tone="warning" title={t`Questa modifica richiede una verifica dell’iscrizione all’albo`}>
        {t`Fino ad allora resti senza contrassegno e puoi uscire dalle ricerche. Gli appuntamenti già presi restano.`}
      </Notice>
    );
  }
  return (
    losesBadge && (
      <Notice tone="warning">{t`Con questa modifica il tuo profilo perde il contrassegno dell’albo.`}</Notice>
    )
  );
}
