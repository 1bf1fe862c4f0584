import { t } from '@lingui/core/macro';
import { AWAITING, type CaseBrief, isClaim, type Side } from '#domain/cases.ts';
import { formatWhen } from '#renderer/ui/format.ts';

function toRespondent({ kind }: CaseBrief, deadline: string): string {
  if (isClaim({ kind })) return t`Rispondi entro ${deadline}. Se non rispondi, rimborsiamo il cliente per intero.`;
  return kind === 'dispute'
    ? t`Racconta com’è andata entro ${deadline}: ci serve per rispondere alla banca.`
    : t`Puoi dire la tua entro ${deadline}. Poi decidiamo noi.`;
}

function toOther({ kind, status }: CaseBrief, deadline: string): string {
  if (isClaim({ kind })) {
    return t`Il professionista può rispondere entro ${deadline}. Se conferma o non risponde, ti rimborsiamo tutto.`;
  }
  return status === 'awaitingCustomer'
    ? t`Il cliente può dire la sua entro ${deadline}. Poi decidiamo noi.`
    : t`Il professionista può dire la sua entro ${deadline}.`;
}

/** What an open case waits for, and until when. */
export function standingOf(open: CaseBrief, reader: Side): string {
  const deadline = open.deadline ? formatWhen(open.deadline) : '';
  if (open.status === 'awaitingBank') return t`Ora decide la banca. Può impiegare settimane: ti scriviamo noi.`;
  if (open.status !== 'awaitingOperator') {
    return open.status === AWAITING[reader] ? toRespondent(open, deadline) : toOther(open, deadline);
  }
  return open.kind === 'dispute'
    ? t`Stiamo preparando la risposta alla banca, che poi deciderà.`
    : t`Ora tocca a noi: contiamo di decidere entro ${deadline}, e ti scriviamo l’esito.`;
}
