import { plural, t } from '@lingui/core/macro';
import type { Choice, Conflict } from '#contract/desktop/conflicts.ts';
import { formatPhone } from '#domain/phone.ts';
import { methodLabel } from '#renderer/entities/till/methods.tsx';
import { dayOfMoment, formatMoment, formatMoney, formatTime } from '#renderer/ui/format.ts';
import { isRefund } from '#renderer/entities/conflict/deed-words.ts';

/** "11:15" on the day that was wanted, and "mer 10 feb, 09:00" on another. */
export function timeLabel(start: number, wanted: number | undefined): string {
  if (wanted && dayOfMoment(start) === dayOfMoment(wanted)) return formatTime(start);
  return `${formatMoment(start, { weekday: 'short', day: 'numeric', month: 'short' })}, ${formatTime(start)}`;
}

function applyLabel({ cause, deed }: Conflict, cents: number | undefined): string {
  if (cause === 'coversBookings') return t`Chiudi comunque`;
  if (cause === 'termsChanged') return t`Usa le nuove condizioni`;
  if (!cents) return t`Applica la tua versione`;
  const amount = formatMoney(cents);
  if (cents !== deed.amount)
    return isRefund(deed) ? t`Registra solo ${amount}` : t`Registra solo i ${amount} che mancano`;
  return cause === 'moneyChanged' ? t`Sono due: registra anche i tuoi ${amount}` : t`Applica, con i tuoi ${amount}`;
}

function discardLabel({ cause }: Conflict): string {
  if (cause === 'scanRefused' || cause === 'soAlready') return t`Ho capito`;
  if (cause === 'moneyChanged') return t`È lo stesso: non registrarlo`;
  if (cause === 'visitCancelled') return t`Lascialo annullato`;
  return cause === 'changed' ? t`Lascia com’è adesso` : t`Rinuncia alla modifica`;
}

export function choiceLabel(conflict: Conflict, choice: Exclude<Choice, { kind: 'placeDates' }>): string {
  const { cause, deed, choices } = conflict;
  switch (choice.kind) {
    case 'place':
      return choice.from === deed.from ? t`Rimettilo in agenda` : timeLabel(choice.from, deed.from);
    case 'apply':
      return applyLabel(conflict, choice.amount);
    case 'keepBothTexts':
      return t`Tieni entrambi i testi`;
    case 'keepTerms':
      return t`Tieni le condizioni concordate`;
    case 'samePerson':
      if (choice.keeps === 'mine') return t`È la stessa persona: tieni i tuoi dati`;
      return choices.length > 2 ? t`È la stessa persona: tieni i dati in rubrica` : t`È la stessa persona`;
    case 'useClient': {
      const name = choice.phone ? `${choice.name} (${formatPhone(choice.phone)})` : choice.name;
      return t`È ${name}`;
    }
    case 'addAnew':
      if (cause === 'noteGone') return t`Salvala come nuova nota`;
      return cause === 'namesakes' ? t`È un’altra persona` : t`Aggiungilo di nuovo in rubrica`;
    case 'useService': {
      const name = choice.mode === 'home' ? `${choice.name} (${t`A domicilio`})` : choice.name;
      return `${name} · ${formatMoney(choice.price)}`;
    }
    case 'usePackage':
      return plural(choice.left, { one: 'Usa il pacchetto con # seduta', other: 'Usa il pacchetto con # sedute' });
    case 'withoutPackage':
      return t`Fissa comunque: le sedute in più si pagano a parte`;
    case 'markDone': {
      if (choice.paidWith === 'later') return t`Segna svolto, senza incasso`;
      const [amount, method] = [formatMoney(choice.amount), methodLabel(choice.paidWith)];
      return t`Incassa ${amount} (${method})`;
    }
    case 'retry':
      return t`Invia di nuovo`;
    case 'discard':
      return discardLabel(conflict);
  }
}
