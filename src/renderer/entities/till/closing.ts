import { plural, t } from '@lingui/core/macro';
import type { TillDay, TillLine } from '#contract/models/till.ts';
import { formatMoney } from '#renderer/ui/format.ts';

// A day's closing reads the same on screen and on paper.

/** A method that was never stated shows only on a day that has it. */
export const methodsOf = ({ methods, lines }: TillDay): TillDay['methods'] =>
  methods.filter(({ method }) => method !== 'shop' || lines.some((line) => line.method === method && isCounted(line)));

export const isCounted = ({ kind }: TillLine): boolean => kind !== 'voided';

export function lineSubject({ kind, billKind, serviceName }: TillLine): string {
  const sold = billKind === 'package' ? t`Pacchetto ${serviceName}` : serviceName;
  if (kind === 'correction') return t`Correzione di un mese chiuso: ${sold}`;
  return kind === 'refund' ? t`Restituzione: ${sold}` : sold;
}

export function correctedNote(cents: number): string | undefined {
  const amount = formatMoney(cents);
  return cents === 0 ? undefined : t`di cui ${amount} di correzioni`;
}

export function onlineNote({ online }: TillDay): string | undefined {
  const amount = formatMoney(online);
  return online === 0 ? undefined : t`Fuori cassa, lo stesso giorno: ${amount} online, al lordo delle commissioni.`;
}

export const unmarkedNote = ({ unmarked }: TillDay): string =>
  plural(unmarked, {
    one: '# appuntamento di questo giorno è ancora da segnare come svolto.',
    other: '# appuntamenti di questo giorno sono ancora da segnare come svolti.',
  });
