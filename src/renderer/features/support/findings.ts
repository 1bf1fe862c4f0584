import { plural, t } from '@lingui/core/macro';
import type { CameraState, Diagnosis, ServerSetup, UpdateState } from '#contract/desktop/support.ts';
import { formatNumber, formatWhen } from '#renderer/ui/format.ts';
import type { Finding } from './check.tsx';

const CLOCK_TOLERANCE_SECONDS = 120;

export function serverFinding({ server }: Diagnosis, setup: ServerSetup): Finding {
  if (setup.policyProblem) return { tone: 'danger', text: `${setup.policyPath}: ${setup.policyProblem}` };
  if (!server) return { tone: 'warning', text: t`Non hai ancora indicato l’indirizzo del server.` };
  const address = setup.address ?? '';
  const source = setup.isFromPolicy ? ` ${t`L’indirizzo è impostato da chi amministra questo computer.`}` : '';
  if (server.version === null) return { tone: 'danger', text: `${address}: ${server.problem}${source}` };
  const { milliseconds, version } = server;
  return { tone: 'success', text: t`${address} risponde in ${milliseconds} ms, versione ${version}.` + source };
}

export function clockFinding({ server }: Diagnosis): Finding {
  const ahead = server && server.version !== null ? server.clockAheadSeconds : null;
  if (ahead === null) return { tone: 'info', text: t`Per confrontare l’ora serve il server.` };
  if (Math.abs(ahead) < CLOCK_TOLERANCE_SECONDS) return { tone: 'success', text: t`Segna la stessa ora del server.` };
  const minutes = formatNumber(Math.abs(ahead) / 60);
  const gap = ahead > 0 ? t`È avanti di ${minutes} minuti.` : t`È indietro di ${minutes} minuti.`;
  return { tone: 'warning', text: `${gap} ${t`Attiva l’ora automatica nelle impostazioni del sistema.`}` };
}

export function cameraFinding(camera: CameraState | undefined): Finding {
  if (!camera) return { tone: 'info', text: t`Un momento…` };
  const findings: Record<CameraState, Finding> = {
    found: { tone: 'success', text: t`È collegata. Provala per controllare che si accenda.` },
    working: { tone: 'success', text: t`Si accende e può leggere i QR.` },
    missing: {
      tone: 'warning',
      text: t`Non ne troviamo una. Puoi scrivere il codice del cliente o associare un telefono.`,
    },
    denied: {
      tone: 'danger',
      text: t`Il sistema non la concede a Premura. Consentila nelle impostazioni della privacy.`,
    },
    busy: { tone: 'danger', text: t`Non si accende. Chiudi gli altri programmi che la usano, o ricollegala.` },
  };
  return findings[camera];
}

export function notificationsFinding({ notifications }: Diagnosis): Finding {
  return notifications
    ? {
        tone: 'success',
        text: t`Se quella di prova non compare, consenti le notifiche di Premura e spegni Non disturbare.`,
      }
    : { tone: 'danger', text: t`Questo sistema non mostra notifiche. Le trovi comunque sotto la campanella.` };
}

export function printerFinding({ printers }: Diagnosis): Finding {
  if (printers === null) return { tone: 'danger', text: t`Il servizio di stampa del sistema non risponde.` };
  if (printers === 0) return { tone: 'warning', text: t`Non ne troviamo una. Puoi comunque salvare in PDF.` };
  return {
    tone: 'success',
    text: plural(printers, { one: '# stampante installata.', other: '# stampanti installate.' }),
  };
}

export function cacheFinding({ cache }: Diagnosis): Finding {
  if (!cache) return { tone: 'info', text: t`Si crea quando accedi.` };
  if (!cache.intact) return { tone: 'danger', text: t`È danneggiata. Ricostruiscila: le modifiche in attesa restano.` };
  if (cache.syncedAt === null) return { tone: 'warning', text: t`Non è ancora stata scaricata dal server.` };
  const { reservations, waiting, conflicts, trouble } = cache;
  const when = formatWhen(cache.syncedAt);
  const sentences = [
    plural(reservations, { one: '# appuntamento.', other: '# appuntamenti.' }),
    t`Aggiornata ${when}.`,
    waiting > 0 && plural(waiting, { one: '# modifica da inviare.', other: '# modifiche da inviare.' }),
    conflicts > 0 && plural(conflicts, { one: '# modifica da risolvere.', other: '# modifiche da risolvere.' }),
    !cache.keepsNotes && t`Le note dei clienti non sono salvate qui, perché il sistema non ha un portachiavi.`,
  ];
  return {
    tone: waiting + conflicts > 0 || trouble ? 'warning' : 'success',
    text: sentences.filter(Boolean).join(' '),
  };
}

export function updateFinding({ phase, version = '' }: UpdateState): Finding & { action?: string } {
  const findings: Record<UpdateState['phase'], Finding & { action?: string }> = {
    none: { tone: 'info', text: t`Questa copia di Premura non si aggiorna da sola.` },
    off: { tone: 'info', text: t`Se ne occupa chi amministra questo computer.` },
    checking: { tone: 'info', text: t`Cerchiamo una nuova versione…` },
    current: { tone: 'success', text: t`Hai l’ultima versione.`, action: t`Cerca ora` },
    available: { tone: 'warning', text: t`È disponibile la versione ${version}.`, action: t`Scarica` },
    downloading: { tone: 'info', text: t`Stiamo scaricando la versione ${version}…` },
    ready: { tone: 'warning', text: t`La versione ${version} è pronta.`, action: t`Riavvia e aggiorna` },
    failed: { tone: 'danger', text: t`L’ultimo tentativo non è riuscito.`, action: t`Riprova` },
  };
  return findings[phase];
}
