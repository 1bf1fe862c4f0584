import { t } from '@lingui/core/macro';
import type { Cause, Conflict } from '#contract/desktop/conflicts.ts';
import { isRefund } from '#renderer/entities/conflict/deed-words.ts';

type Words = [headline: string, advice?: string];

/** Why it did not go through. */
export function reasonOf({ cause, reason, deed, clashes, choices }: Conflict): Words {
  const { dates = 1 } = deed;
  const taken = clashes.length;
  const fitsWhole = choices.some((choice) => choice.kind === 'apply' && choice.amount === deed.amount);
  const reasons: Record<Cause, Words> = {
    timeTaken: [dates > 1 ? t`Date già occupate: ${taken} su ${dates}` : t`L’orario è già occupato`],
    coversBookings: [
      t`Nel frattempo qualcuno ha prenotato in questo orario`,
      t`Se chiudi comunque, gli appuntamenti restano in agenda.`,
    ],
    visitCancelled: [t`Nel frattempo l’appuntamento è stato annullato`],
    visitGone: [t`Questo appuntamento non è in agenda`],
    changed: [t`Nel frattempo è stata fatta un’altra modifica`],
    soAlready: [t`Risulta già così`, t`Qualcuno ha fatto la stessa cosa prima che arrivasse la tua modifica.`],
    moneyChanged: isRefund(deed)
      ? [t`Potrebbe essere la stessa restituzione, registrata due volte`, t`Controlla la cassa prima di scegliere.`]
      : [
          t`Potrebbe essere lo stesso pagamento, registrato due volte`,
          fitsWhole
            ? t`Controlla la cassa prima di scegliere.`
            : t`Insieme superano il prezzo: se il cliente ha davvero pagato di più, restituisci la differenza.`,
        ],
    termsChanged: [t`Nel frattempo il servizio ha cambiato prezzo o durata`],
    serviceGone: [t`Il servizio è stato eliminato, o non si svolge più in questo luogo`],
    clientExists: [
      t`Questa persona è già in rubrica`,
      t`I dati che mancano vengono aggiunti, e le note restano tutte.`,
    ],
    namesakes: [t`In rubrica ci sono più persone con questo nome`],
    clientGone: [t`Il cliente è stato eliminato, o unito a un altro`],
    noteGone: [t`Nel frattempo la nota è stata eliminata`],
    noSession: [t`Il pacchetto non ha più sedute per questo appuntamento`],
    scanRefused: [t`Il codice non è stato accettato`, reason],
    serverFault: [
      t`Premura non è riuscito a salvare la modifica`,
      t`Non dipende da te. Se succede ancora, scrivi all’assistenza.`,
    ],
    refused: [t`La modifica non è stata accettata`, reason],
    cleared: [
      t`Ora non risulta più nessun ostacolo`,
      t`Non era stata accettata, ma puoi inviarla di nuovo così com’è.`,
    ],
  };
  return reasons[cause];
}
