import { type Message, msg } from '#domain/message.ts';
import type { NotificationEvent } from '#domain/notifications.ts';

/** For a visit that is paid at the shop, in place of the words that speak of a payment or a refund. */
export const AT_SHOP_MESSAGES: Partial<Record<NotificationEvent, { title?: Message; body: Message }>> = {
  confirmationToProfessional: { body: msg('{name} ha prenotato per {when}, senza pagamento online.') },
  moveProposal: {
    body: msg('{name} ha un imprevisto per {when} e ti propone tre orari. Se nessuno va bene, puoi annullare.'),
  },
  moveProposalWithdrawn: {
    body: msg('{name} ha ritirato la proposta di spostamento e può riceverti {when}. Conferma se ci sarai.'),
  },
  moveUnansweredToUser: {
    title: msg('La tua richiesta è senza risposta'),
    body: msg("{name} non ha ancora risposto alla tua richiesta. L'appuntamento resta {when}, ma puoi annullarlo."),
  },
  moveUnansweredToProfessional: {
    body: msg('{name} aspetta ancora un altro orario al posto di {when}. Ora non potrai segnare la sua assenza.'),
  },
  proposalLapsingToUser: {
    body: msg(
      "{name} non può riceverti {when}. Se entro allora non scegli un altro orario, annulliamo l'appuntamento.",
    ),
  },
  proposalLapsingToProfessional: {
    body: msg("{name} non ha ancora scelto un orario. Senza risposta, l'appuntamento di {when} viene annullato."),
  },
  proposalLapsed: { body: msg("{name} non ha scelto un nuovo orario: l'appuntamento di {when} è annullato.") },
  noShow: {
    body: msg(
      "{name} ha segnalato la tua assenza all'appuntamento di {when}. Per ora non puoi più prenotare pagando in studio: se è un errore, faglielo sapere.",
    ),
  },
};
