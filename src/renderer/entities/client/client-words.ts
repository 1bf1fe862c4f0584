import { plural, t } from '@lingui/core/macro';
import type { Client } from '#contract/models/client.ts';
import { formatPhone } from '#domain/phone.ts';
import { formatDate } from '#renderer/ui/format.ts';

export const contactsIn = ({ phoneNumber, email }: Client): string =>
  [phoneNumber && formatPhone(phoneNumber), email].filter(Boolean).join(' · ');

export function historyOf({ visits, lastVisitAt }: Client): string {
  if (!lastVisitAt) return t`Nessuna visita svolta`;
  const last = formatDate(lastVisitAt);
  return plural(visits, { one: `# visita, il ${last}`, other: `# visite, l’ultima il ${last}` });
}

/** Under a picker, which shows only the first few. */
export const moreClients = (count: number): string =>
  plural(count, {
    one: 'Ce n’è un altro: scrivi il nome o il telefono per intero.',
    other: 'Ce ne sono altri #: scrivi il nome o il telefono per intero.',
  });
