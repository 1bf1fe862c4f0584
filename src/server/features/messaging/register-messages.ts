import { type Message, msg } from '#domain/message.ts';
import type { RegisterEvent } from '#domain/notifications.ts';

/** `{when}` is the last moment of being listed without a check. The operator's reason stays off lock screens. */
export const REGISTER_MESSAGES: Record<RegisterEvent, { title: Message; body: Message }> = {
  registerNeeded: {
    title: msg("Indica la tua iscrizione all'albo"),
    body: msg(
      "Ora verifichiamo l'iscrizione all'albo di chi esercita una professione sanitaria. Indica ordine e numero: per restare nelle ricerche la verifica deve concludersi entro {when}.",
    ),
  },
  registerReminder: {
    title: msg("Manca ancora la tua iscrizione all'albo"),
    body: msg('Senza la verifica, da {when} non compari più nelle ricerche. Indica subito ordine e numero.'),
  },
  registerHidden: {
    title: msg('Non compari più nelle ricerche'),
    body: msg(
      "Torni prenotabile appena verifichiamo la tua iscrizione all'albo. Gli appuntamenti già presi restano, e puoi inserirne altri in agenda.",
    ),
  },
  registerApproved: {
    title: msg("Iscrizione all'albo verificata"),
    body: msg('Il tuo profilo ora mostra il contrassegno, con ordine e numero.'),
  },
  registerRefused: {
    title: msg('Non abbiamo potuto verificare la tua iscrizione'),
    body: msg('Leggi il motivo, correggi i dati e inviali di nuovo.'),
  },
  registerWithdrawn: {
    title: msg('Abbiamo ritirato la verifica della tua iscrizione'),
    body: msg('Il tuo profilo non mostra più il contrassegno. Leggi il motivo: puoi chiedere una nuova verifica.'),
  },
};
